//! Closures behind a few concrete types. Handed straight to a view, each closure
//! would get its own copy of the rendering code; wrapped in these, all share one.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::reactive::graph::{Observer, Subscriber};

/// `Fn` with one method. A `dyn Fn` also carries a `call_mut` and a `call_once` for every closure.
pub trait Call<In, Out>: Send + Sync {
    fn call(&self, input: In) -> Out;
}

impl<In, Out, F: Fn(In) -> Out + Send + Sync> Call<In, Out> for F {
    fn call(&self, input: In) -> Out {
        self(input)
    }
}

type Derived<T> = Arc<dyn Call<(), T>>;

fn derived<T>(derive: impl Fn() -> T + Send + Sync + 'static) -> Derived<T> {
    Arc::new(move |()| derive())
}

/// Text that is fixed, or follows the signals it reads.
#[derive(Clone)]
pub enum Text {
    Fixed(&'static str),
    Derived(Derived<String>),
}

/// A condition that follows the signals it reads.
#[derive(Clone)]
pub struct Flag(Derived<bool>);

/// What a control does with its value.
#[derive(Clone)]
pub struct Handler<T>(Arc<dyn Call<T, ()>>);

/// Children that can be drawn more than once.
#[derive(Clone)]
pub struct Drawing(Derived<AnyView>);

pub fn drawing(draw: impl Fn() -> AnyView + Send + Sync + 'static) -> Drawing {
    Drawing(derived(draw))
}

pub fn text(derive: impl Fn() -> String + Send + Sync + 'static) -> Text {
    Text::Derived(derived(derive))
}

pub fn flag(derive: impl Fn() -> bool + Send + Sync + 'static) -> Flag {
    Flag(derived(derive))
}

pub fn effect(run: Box<dyn Fn()>) {
    Effect::new(move || {
        unsubscribe_on_cleanup();
        run();
    });
}

/// Leptos leaves a disposed effect on the lists of the signals that it read. Ours
/// outlive every view, so each game would leak a little and slow the next one down.
pub fn unsubscribe_on_cleanup() {
    if let Some(observer) = Observer::get() {
        on_cleanup(move || observer.clear_sources(&observer));
    }
}

impl Text {
    pub fn get(&self) -> String {
        match self {
            Self::Fixed(fixed) => (*fixed).to_owned(),
            Self::Derived(derive) => derive.call(()),
        }
    }

    /// For the closure that an effect or a memo runs.
    pub fn watch(&self) -> String {
        if matches!(self, Self::Derived(_)) {
            unsubscribe_on_cleanup();
        }
        self.get()
    }

    /// The same text, which wakes its readers only when it really changes.
    pub fn memoized(self) -> Self {
        let memo = Memo::new(move |_| self.watch());
        text(move || memo.get())
    }

    /// For use in a view.
    pub fn live(self) -> impl Fn() -> String + Clone + Send + Sync {
        move || self.watch()
    }

    /// For an attribute that is absent while the text is empty.
    pub fn if_any(self) -> impl Fn() -> Option<String> + Clone + Send + Sync {
        move || Some(self.watch()).filter(|text| !text.is_empty())
    }

    pub fn is_present(&self) -> Flag {
        let text = self.clone();
        flag(move || !text.get().is_empty())
    }
}

impl Flag {
    pub fn get(&self) -> bool {
        self.0.call(())
    }

    /// The same condition, which wakes its readers only when it really changes.
    pub fn memoized(self) -> Self {
        self.choose("holds", "").memoized().is_present()
    }

    /// One text while the condition holds, and another while it does not.
    pub fn choose(self, yes: &'static str, no: &'static str) -> Text {
        text(move || if self.get() { yes } else { no }.to_owned())
    }
}

impl<T> Handler<T> {
    pub fn run(&self, value: T) {
        self.0.call(value);
    }
}

impl Drawing {
    pub fn draw(&self) -> AnyView {
        self.0.call(())
    }
}

impl<V: IntoAny, F: Fn() -> V + Send + Sync + 'static> ToChildren<F> for Drawing {
    fn to_children(draw: F) -> Self {
        drawing(move || draw().into_any())
    }
}

impl From<&'static str> for Text {
    fn from(fixed: &'static str) -> Self {
        Self::Fixed(fixed)
    }
}

impl From<String> for Text {
    fn from(fixed: String) -> Self {
        text(move || fixed.clone())
    }
}

impl<F: Fn() -> String + Send + Sync + 'static> From<F> for Text {
    fn from(derive: F) -> Self {
        text(derive)
    }
}

impl<F: Fn() -> bool + Send + Sync + 'static> From<F> for Flag {
    fn from(derive: F) -> Self {
        flag(derive)
    }
}

impl<T, F: Fn(T) + Send + Sync + 'static> From<F> for Handler<T> {
    fn from(handle: F) -> Self {
        Self(Arc::new(handle))
    }
}
