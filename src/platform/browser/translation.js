// Keeps live text true on a page that the browser has translated.
//
// A translator swaps each text node for a <font> element, and the app goes on writing to the node that is no longer
// in the page. So each such node waits in a holder of its own. When the app changes, moves or removes it there, the
// holder's contents take the place of the stale translation, and the translator then translates those.
{
  /** @param {Node | null} node */
  const asTranslation = (node) => (node instanceof HTMLElement && node.localName === "font" ? node : null);

  /**
   * @param {Node} original
   * @param {HTMLElement} translation
   */
  const standBy = (original, translation) => {
    const holder = document.createElement("span");
    holder.append(original);
    new MutationObserver((_, observer) => {
      observer.disconnect();
      translation.replaceWith(...holder.childNodes);
    }).observe(holder, { childList: true, characterData: true, subtree: true });
  };

  new MutationObserver((changes) => {
    const translations = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes].map(asTranslation)));
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      // It is put in the text's place in one step, or beside it just before the text goes.
      const translation = [...addedNodes, previousSibling, nextSibling].map(asTranslation).find((font) => font && translations.has(font));
      if (!translation) continue;
      for (const node of removedNodes) if (node instanceof Text && !node.parentNode) standBy(node, translation);
      if (removedNodes.length > 0) translations.delete(translation);
    }
  }).observe(document, { childList: true, subtree: true });
}
