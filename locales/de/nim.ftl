### German. Everyone is addressed as du, teachers too. Terms: Haufen (pile), Zug (move), Edelstein, Hölzchen, Schritt, sicher (safe to leave), Wert (worth), G/V (Gewinn-/Verlustposition), Löser (solver), Bilanz (records), Analyse (review), Tipp (hint), Aufgabe (challenge), Auftrag (set work), Abgabe (hand-in), Zahlenstreifen (number strip), Becher (cup), Plättchen (token).

## The frame

app-name = Nim
page-title = Nim: { $section }
section-play = Spielen
section-learn = Lernen
section-solver = Löser
section-records = Bilanz
close = Schließen
dismiss = Ausblenden
loading-part = Lädt …
part-failed = Dieser Teil von Nim konnte nicht geladen werden. Dein Spiel geht nicht verloren. Prüfe deine Verbindung und versuch es noch einmal.
reload = Seite neu laden


## What the HTML says before the app starts, or without it. Each is one line, with no placeholder.

html-description = Spiele das Nim-Spiel gegen Sasquatch oder zu zweit, finde den entscheidenden Fehler und lerne zu gewinnen. Kostenlos, offline, ohne Konto.
html-motto = Nim: Wer bekommt den Letzten?
html-loading = Das Spiel wird aufgebaut …
html-heard = Alles klar! Einen Moment …
html-no-script = Nim braucht JavaScript und WebAssembly. Schalte JavaScript für diese Seite ein und lade sie neu.
html-unsupported = Nim braucht WebAssembly. In diesem Browser fehlt es, oder es ist ausgeschaltet. Schalte es ein oder nimm einen anderen Browser.
html-too-old = Dieser Browser ist zu alt für Nim. Du brauchst mindestens Safari 16, Chrome oder Edge 97 oder Firefox 102.
html-from-file = Aus einer Datei auf der Festplatte können Browser Nim nicht starten. Lege diese Dateien auf einen Webserver und öffne seine Adresse.
html-sandboxed = Die Seite, in die Nim eingebettet ist, verhindert das Laden. Öffne Nim in einem eigenen Tab unter dieser Adresse:
html-failed = Nim konnte nicht geladen werden. Prüfe deine Verbindung. Wenn sie in Ordnung ist, wird die Seite vielleicht gerade aktualisiert.
html-load-again = Neu laden
html-crashed = In Nim ist etwas schiefgegangen. Deine gespeicherten Spiele sind noch da.
html-carry-on = Weitermachen
html-start-afresh = Neu anfangen

## Help and settings

how-to-play = So geht’s
how-to-take-turns = Ihr nehmt abwechselnd etwas von einem Haufen. Das Schild über dem Tisch sagt, wie viel du nehmen darfst und ob das letzte Teil gewinnt oder verliert.
how-to-move = Drücke den Knopf mit der Anzahl, die du nehmen willst. Vorher kannst du Teile antippen, um sie auszusuchen. Bei mehreren Haufen tippst du auf den, von dem du nehmen willst.
how-to-review = Verloren? Sieh dir deinen Fehler an und versuch den Zug noch einmal.
keys = Tasten
keys-range = bis
keys-digits = So viele nehmen; 0 ist zehn. Gibt es mehr als zehn Möglichkeiten, gib die Zahl ein und drücke Enter.
keys-letters = Einen Haufen wählen. In Wythoffs Spiel wählt C beide.
keys-arrows = Ein beendetes Spiel Zug für Zug ansehen.
keys-queen = Auf dem Brett der Dame ein Feld wählen. Enter zieht dorthin.

settings = Einstellungen
settings-language = Sprache
language-unavailable = { $language } konnte nicht geladen werden, darum geht es auf Deutsch weiter. Prüfe deine Verbindung und wähle die Sprache in den Einstellungen noch einmal.
settings-theme = Farben
theme = { $theme ->
    [light] Hell
    [dark] Dunkel
   *[system] Automatisch
  }
settings-sound = Ton und Vibration
settings-instant = Der Computer zieht sofort
settings-shortcuts = Mit Ziffern- und Buchstabentasten spielen

hints-off = Tipps aus
hints-off-explained = Tipps, „Warum?“ und der Löser sind in diesem Tab versteckt, damit du das Geheimnis selbst entdecken kannst.
hints-turn-on = Tipps einschalten

qr-code = QR-Code
qr-too-long = Dieser Link ist zu lang für einen QR-Code.

slate-heading = Ein Gerät für mehrere
slate-explained = Beim Aufräumen werden alle Spiele, Fortschritte und Einstellungen weggelegt. Du kannst sie hier { $days } Tage lang zurückholen.
slate-export = Erst exportieren
slate-clean = Für das nächste Kind aufräumen
slate-failed = Nichts wurde geändert: Dieser Browser konnte die Kopie zum Zurückholen nicht speichern.
slate-unnamed = Weggelegt am { $time }
slate-named = { $name }, { $time }
slate-bring-back = Zurückholen
slate-bring-back-whose = Zurückholen: { $whose }
slate-delete = Endgültig löschen: { $whose }

## Lists and amounts

list-and = { $others } und { $last }
list-or = { $others } oder { $last }
list-of-sizes = { $others } und { $last }
date = { $day }.{ $month }.{ $year }
date-and-time = { $date }, { $time }
amounts-range = { $low } bis { $high }
amounts-any = beliebig viele

## Players

name-you = Du
name-numbered = Spieler { $number }
name-friend = Freund
your-name = Dein Name
name-sasquatch = Sasquatch
name-computer = Computer
name-machine = Maschine
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
opponent-friend = Freund
opponent-solo = Allein
opponent-away = Freund in der Ferne

## Games. A preset's key ends in its id.

preset-gemstones = Edelsteine
    .about = Tief im Wald glitzert ein Haufen Edelsteine auf einer Steinplatte. Du steckst ein paar ein. Da knackt ein Ast, und eine sehr große, sehr haarige Hand greift auch zu.
preset-sticks = Hölzchen
    .about = Streichhölzer auf dem Küchentisch. Wer das letzte nehmen muss, verliert.
preset-nim-7 = Nim-7
    .about = Sieben Edelsteine, immer einer oder zwei. Klein genug zum Austüfteln.
preset-thai-21 = Thai 21
    .about = Das 21er-Spiel, bei dem einst zwei Teams im Fernsehen antraten.
preset-race-to-23 = Wettlauf zur 23
    .about = Zählt abwechselnd 1 bis 4 dazu. Wer die 23 erreicht, gewinnt.
preset-classic = Klassisches Nim
    .about = Haufen mit 3, 4 und 5. Nimm von einem so viele, wie du willst.
preset-marienbad = Marienbad
    .about = Reihen mit 1, 3, 5 und 7, wie im Film von 1961. Das letzte Hölzchen verliert.
preset-squares = Quadrate
    .about = Dreißig Edelsteine, und du darfst nur eine Quadratzahl nehmen.
preset-fibonacci = Fibonacci-Nim
    .about = Nimm am Anfang beliebig viele, aber nicht alle. Danach höchstens doppelt so viele wie im Zug davor.
preset-wythoff = Wythoffs Spiel
    .about = Nimm beliebig viele von einem Haufen oder gleich viele von beiden. Oder führe die Dame in ihre Ecke: Es ist dasselbe Spiel.
own-rules = Deine eigenen Regeln.
custom-title = { $piles ->
    [one] { $ending ->
        [loses] Ein Haufen mit { $sizes }; nimm { $amounts }; letzter Zug verliert
       *[wins] Ein Haufen mit { $sizes }; nimm { $amounts }; letzter Zug gewinnt
      }
   *[other] { $ending ->
        [loses] Haufen mit { $sizes }; nimm { $amounts }; letzter Zug verliert
       *[wins] Haufen mit { $sizes }; nimm { $amounts }; letzter Zug gewinnt
      }
  }

## The sign above the table

rule-amounts = { $look ->
    [count] Zähle { $amounts } dazu.
   *[other] Nimm { $amounts }.
  }
rule-amounts-one-of-several = { $look ->
    [count] Zähle bei einem Haufen { $amounts } dazu.
   *[other] Nimm { $amounts } von einem Haufen.
  }
rule-last-piece-wins = { $look ->
    [sticks] Das letzte Hölzchen gewinnt.
   *[gems] Der letzte Edelstein gewinnt.
  }
rule-last-piece-loses = { $look ->
    [sticks] Das letzte Hölzchen verliert.
   *[gems] Der letzte Edelstein verliert.
  }
rule-last-move = { $ending ->
    [loses] Der letzte Zug verliert.
   *[wins] Der letzte Zug gewinnt.
  }
rule-target = { $ending ->
    [loses] Wer { $target } erreicht, verliert.
   *[wins] Wer { $target } erreicht, gewinnt.
  }
rule-solo = Spiele bis zum Ende.

## The board

gems-left = { $count ->
    [one] Noch { $count } Edelstein
   *[other] Noch { $count } Edelsteine
  }
sticks-left = Noch { $count } Hölzchen
total-so-far = Summe { $total } von { $target }
board = Spielfeld: { $count }
board-of-piles = Spielfeld: { $count }, in Haufen mit { $sizes }
pile-button = Haufen { $pile }: { $size }
both-button = Beide
both-piles = Beide Haufen
score = { $one } : { $two }
against = gegen
badge-review = Analyse
badge-practice = Übung
badge-assisted = Mit Hilfe

## Controls

controls = Steuerung
move-button = { $look ->
    [count] Plus { $amount }
   *[other] Nimm { $amount }
  }
move-button-blank = { $look ->
    [count] Plus
   *[other] Nimm
  }
amount = Anzahl
fewer = Weniger
more = Mehr
go-first = Ich fange an
go-second = Nach dir!
hint = Tipp
undo = Zurück
redo = Vor
why = Warum?
answer = Lösung
show-answer = Lösung zeigen
play-on = Weiter
play-on-from-here = Weiter ab hier
done = Fertig
review = Analyse
back-to-review = Zurück zur Analyse
retry-move = Zug { $number } noch mal
try-again = Noch mal
rematch = Revanche
swap-starter = Reihenfolge tauschen
see-mistake = Mein Fehler
try-level = Probier „{ $level }“
try-rules = Probier „{ $game }“
names = Namen
names-keep-score = Jedes Namenspaar hat seinen eigenen Spielstand.
back-to-game = Zurück zum Spiel
more-choices = Mehr Optionen
new-game = Neues Spiel
last-game = Letztes Spiel
bring-back = Letztes Spiel zurückholen
previous-move = Voriger Zug
next-move = Nächster Zug
moves-shown = Gezeigte Züge
holds-the-win = Vorteil: { $name }

## The status line

who-should-start = Sieh dir den Tisch an. Wer soll anfangen?
won-toss = { $who ->
    [you] Du gewinnst den Münzwurf.
   *[other] { $name } gewinnt den Münzwurf.
  }
turn = { $who ->
    [you] Du bist dran.
   *[other] { $name } ist dran.
  }
thinking = { $name } überlegt …
choose-pile = Wähle einen Haufen, dann die Anzahl.
choose-square = Tippe auf das Feld, auf das die Dame ziehen soll.
took = { $who ->
    [you] { $from ->
        [one] Du nimmst { $amount } von Haufen { $pile }. Rest: { $left }.
        [both] Du nimmst { $amount } von beiden Haufen. Rest: { $left }.
       *[only] Du nimmst { $amount }. Rest: { $left }.
      }
   *[other] { $from ->
        [one] { $name } nimmt { $amount } von Haufen { $pile }. Rest: { $left }.
        [both] { $name } nimmt { $amount } von beiden Haufen. Rest: { $left }.
       *[only] { $name } nimmt { $amount }. Rest: { $left }.
      }
  }
added = { $who ->
    [you] { $from ->
        [one] Du zählst { $amount } zu Haufen { $pile } dazu, macht { $total }.
        [both] Du zählst bei beiden Haufen { $amount } dazu, macht { $total }.
       *[only] Du zählst { $amount } dazu, macht { $total }.
      }
   *[other] { $from ->
        [one] { $name } zählt { $amount } zu Haufen { $pile } dazu, macht { $total }.
        [both] { $name } zählt bei beiden Haufen { $amount } dazu, macht { $total }.
       *[only] { $name } zählt { $amount } dazu, macht { $total }.
      }
  }

## Picking pieces

pick-press = { $look ->
    [count] Drücke jetzt „Plus { $amount }“.
   *[other] Drücke jetzt „Nimm { $amount }“.
  }
pick-press-or-more = { $look ->
    [count] Drücke „Plus { $amount }“ oder wähle eine andere Zahl.
   *[other] Drücke „Nimm { $amount }“ oder wähle mehr aus.
  }
pick-more = Wähle noch mehr aus: Du darfst { $amounts } nehmen.
pick-at-most = Du darfst höchstens { $most } nehmen. Tippe ein Teil noch mal an, um es zurückzulegen.
pick-no-move = Dieser Haufen ist zu klein für einen Zug.

## Sasquatch. He never says anything about how to play.

quip-beaten = { $which ->
    [0] „Grmpf. Ich hatte einen Tannenzapfen im Auge.“
    [1] „Meine Edelsteine! Meine schönen Glitzersteine!“
    [2] „Gut gespielt, kleiner Mensch.“
   *[3] „Sag das bloß nicht den Eichhörnchen.“
  }
quip-victorious = { $which ->
    [0] „Wie das glitzert! Noch eine Runde?“
    [1] „Große Füße, viel Grips.“
    [2] „Die machen sich gut in meiner Höhle.“
   *[3] „Das war lustig. Noch mal, noch mal!“
  }

## The end of a game

made-last-move = { $who ->
    [you] Du hast den letzten Zug gemacht.
   *[other] { $name } hat den letzten Zug gemacht.
  }
reached-target = { $who ->
    [you] Du hast die { $target } erreicht.
   *[other] { $name } hat die { $target } erreicht.
  }
took-last-gems = { $who ->
    [you] { $count ->
        [one] Du nimmst den letzten Edelstein.
       *[other] Du nimmst die letzten { $count } Edelsteine.
      }
   *[other] { $count ->
        [one] { $name } nimmt den letzten Edelstein.
       *[other] { $name } nimmt die letzten { $count } Edelsteine.
      }
  }
took-last-sticks = { $who ->
    [you] { $count ->
        [one] Du nimmst das letzte Hölzchen.
       *[other] Du nimmst die letzten { $count } Hölzchen.
      }
   *[other] { $count ->
        [one] { $name } nimmt das letzte Hölzchen.
       *[other] { $name } nimmt die letzten { $count } Hölzchen.
      }
  }
wins = { $who ->
    [you] Du gewinnst!
   *[other] { $name } gewinnt!
  }
game-over-headline = Spiel vorbei
game-over = Das Spiel ist vorbei.
held-the-win = Du hattest den Sieg von Anfang bis Ende in der Hand.
never-had-a-win = { $who ->
    [you] Du hattest nie einen Gewinnzug.
   *[other] { $name } hatte nie einen Gewinnzug.
  }
lost-at-once = { $who ->
    [you] Du hättest gewinnen können, hast den Sieg aber im ersten Zug verschenkt.
   *[other] { $name } hätte gewinnen können, hat den Sieg aber im ersten Zug verschenkt.
  }
winning-until = { $who ->
    [you] Bis Zug { $number } warst du auf Siegkurs.
   *[other] Bis Zug { $number } war { $name } auf Siegkurs.
  }
last-chance = { $who ->
    [you] Deine letzte Chance auf den Sieg war Zug { $number }.
   *[other] Die letzte Chance auf den Sieg hatte { $name } in Zug { $number }.
  }
practice-keeps-score = Üben ändert den Spielstand nicht.
never-moved = Das zählt nicht, denn du hast gar nicht gezogen.

## Review and retry

review-start = Der Anfang.
could-force-a-win = { $who ->
    [you] Von hier aus konntest du den Sieg erzwingen.
   *[other] Von hier aus konnte { $name } den Sieg erzwingen.
  }
review-move = Zug { $number }: { $what_happened }
verdict-explained = { $verdict ->
    [good] Gut: weiter auf Siegkurs.
    [mistake] Ein Fehler: Damit war der Sieg verschenkt.
   *[no-win] Es gab keinen Gewinnzug.
  }
retry-asking = { $who ->
    [you] Zurück bei Zug { $number }. Findest du einen besseren?
   *[other] Zurück bei Zug { $number }. { $name } ist dran: Finde einen besseren.
  }
retry-found = Ja!
retry-keeps-win = { $look ->
    [count] { $from ->
        [one] Plus { $amount } bei Haufen { $pile } sichert den Sieg.
        [both] Plus { $amount } bei beiden Haufen sichert den Sieg.
       *[only] Plus { $amount } sichert den Sieg.
      }
   *[other] { $from ->
        [one] Wer { $amount } von Haufen { $pile } nimmt, bleibt auf Siegkurs.
        [both] Wer { $amount } von beiden Haufen nimmt, bleibt auf Siegkurs.
       *[only] Wer { $amount } nimmt, bleibt auf Siegkurs.
      }
  }
retry-loses = { $look ->
    [count] { $from ->
        [one] Plus { $amount } bei Haufen { $pile } verliert.
        [both] Plus { $amount } bei beiden Haufen verliert.
       *[only] Plus { $amount } verliert.
      }
   *[other] { $from ->
        [one] Wer { $amount } von Haufen { $pile } nimmt, verliert.
        [both] Wer { $amount } von beiden Haufen nimmt, verliert.
       *[only] Wer { $amount } nimmt, verliert.
      }
  }
retry-answer = { $look ->
    [count] { $from ->
        [one] { $name } antwortet mit plus { $amount } bei Haufen { $pile }.
        [both] { $name } antwortet mit plus { $amount } bei beiden Haufen.
       *[only] { $name } antwortet mit plus { $amount }.
      }
   *[other] { $from ->
        [one] { $name } nimmt dann { $amount } von Haufen { $pile }.
        [both] { $name } nimmt dann { $amount } von beiden Haufen.
       *[only] { $name } nimmt dann { $amount }.
      }
  }
retry-was-last = Das ist der letzte Zug.
retry-then-over = Damit ist das Spiel vorbei.
retry-then-lost = Danach gewinnt kein Zug mehr.

## The list of moves

moves = Züge
history = Verlauf
no-moves = Noch keine Züge.
history-took = { $from ->
    [one] { $number }. { $name }: { $amount } von Haufen { $pile } genommen, Rest{"\u00A0"}{ $left }
    [both] { $number }. { $name }: { $amount } von beiden Haufen genommen, Rest{"\u00A0"}{ $left }
   *[only] { $number }. { $name }: { $amount } genommen, Rest{"\u00A0"}{ $left }
  }
history-added = { $from ->
    [one] { $number }. { $name }: plus { $amount } bei Haufen { $pile }, Summe { $total }
    [both] { $number }. { $name }: plus { $amount } bei beiden Haufen, Summen { $total }
   *[only] { $number }. { $name }: plus { $amount }, Summe { $total }
  }
verdict = { $verdict ->
    [good] Gut
    [mistake] Fehler
   *[no-win] Kein Gewinnzug
  }

## Hints

tell-me-more = Verrat mir mehr
open-in-solver = { $look ->
    [count] Als Haufen lösen
   *[other] Im Löser öffnen
  }
hint-step = Tipp { $step } von { $steps }: { $hint }
suppose-you-start = Stell dir vor, du fängst an.
you-can-win = Von hier aus kannst du gewinnen.
question-track = Denk vom Ziel aus rückwärts. Bei welchen Summen wärst du gar nicht gern dran?
question-one-pile = { $ending ->
    [loses] Was musst du übrig lassen, damit dein Gegner den letzten Zug machen muss? Und was kurz davor?
   *[wins] Denk an den Schluss. Bei welchem kleinen Haufen wärst du gar nicht gern dran?
  }
question-two-piles = Kannst du die Haufen so übrig lassen, dass du auf jeden Zug eine Antwort hast?
question-more-piles = Bei welchen kleinen Haufen wärst du gar nicht gern dran? Kannst du solche übrig lassen?
hint-leave = { $look ->
    [sticks] Versuche, { $count } Hölzchen übrig zu lassen.
   *[gems] { $count ->
        [one] Versuche, { $count } Edelstein übrig zu lassen.
       *[other] Versuche, { $count } Edelsteine übrig zu lassen.
      }
  }
hint-leave-in-pile = { $look ->
    [sticks] Versuche, { $count } Hölzchen in Haufen { $pile } übrig zu lassen.
   *[gems] { $count ->
        [one] Versuche, { $count } Edelstein in Haufen { $pile } übrig zu lassen.
       *[other] Versuche, { $count } Edelsteine in Haufen { $pile } übrig zu lassen.
      }
  }
hint-leave-in-both = Versuche, Haufen mit { $sizes } übrig zu lassen.
hint-total = { $from ->
    [one] Bring die Summe bei Haufen { $pile } auf { $total }.
    [both] Bring die Summen auf { $total }.
   *[only] Bring die Summe auf { $total }.
  }
hint-move = { $look ->
    [count] { $from ->
        [one] Zähle { $amount } zu Haufen { $pile } dazu.
        [both] Zähle bei beiden Haufen { $amount } dazu.
       *[only] Zähle { $amount } dazu.
      }
   *[other] { $from ->
        [one] Nimm { $amount } von Haufen { $pile }.
        [both] Nimm { $amount } von beiden Haufen.
       *[only] Nimm { $amount }.
      }
  }
hint-no-winning-move = Hier gibt es keinen Gewinnzug. Was macht diese Position so schlecht?
hint-nothing-safe = Du kannst keine sichere Zahl übrig lassen: Nach jedem Zug kann dein Gegner gewinnen.
hint-undo = Vorhin konntest du noch gewinnen. Mit „Zurück“ kommst du wieder dorthin.
hint-after-a-slip = Dein Gegner hat eine Position übrig gelassen, die für ihn sicher ist. Noch hilft also kein Zug. Macht er einen Fehler, gewinnst du so:
hint-hope-for-a-slip = Gegen perfektes Spiel gewinnt kein Zug. Wenn du die Wahl hast: Ein kleiner Zug lässt deinem Gegner mehr Gelegenheit für Fehler.

## Methods: how to win under some rules

track-as-piles = Stell dir die fehlenden Schritte als Haufen vor, der mit jedem Zug kleiner wird.
method-groups = { $look ->
    [count] Teile die fehlenden Schritte in { $size }er-Gruppen ein und lass nur volle Gruppen übrig.
    [sticks] Teile die Hölzchen in { $size }er-Gruppen ein und lass nur volle Gruppen übrig.
   *[gems] Teile die Edelsteine in { $size }er-Gruppen ein und lass nur volle Gruppen übrig.
  }
method-last-aside = { $look ->
    [count] Zähle den letzten Schritt nicht mit.
    [sticks] Leg das letzte Hölzchen beiseite.
   *[gems] Leg den letzten Edelstein beiseite.
  }
method-groups-of-the-rest = Teile die anderen in { $size }er-Gruppen ein und lass nur volle Gruppen übrig.
method-finish-groups = Bricht dein Gegner eine Gruppe an, kannst du sie immer aufbrauchen.
method-whole-pile = { $look ->
    [count] Bei einem Haufen ohne Obergrenze zählst du alles auf einmal dazu.
   *[other] Bei einem Haufen ohne Obergrenze nimmst du alles.
  }
method-leave-one = { $look ->
    [count] Bei einem Haufen ohne Obergrenze lässt du genau einen Schritt übrig.
    [sticks] Bei einem Haufen ohne Obergrenze lässt du genau ein Hölzchen übrig.
   *[gems] Bei einem Haufen ohne Obergrenze lässt du genau einen Edelstein übrig.
  }
method-work-up = { $ending ->
    [loses] Beginne beim kleinsten Haufen und geh der Reihe nach vor. Einer, bei dem kein Zug mehr möglich ist, ist nicht sicher, denn dann hast du den letzten Zug gemacht. Jeder andere ist sicher, wenn von ihm kein Zug zu einem sicheren führt. Lass immer einen sicheren Haufen übrig: Wer ihn bekommt, verliert.
   *[wins] Beginne beim kleinsten Haufen und geh der Reihe nach vor. Ein Haufen ist sicher, wenn von ihm kein Zug zu einem anderen sicheren führt. Lass immer einen sicheren Haufen übrig: Wer ihn bekommt, verliert.
  }
method-safe-sizes = { $count ->
    [one] Die sichere Größe ist hier { $sizes }.
   *[other] Die sicheren Größen sind hier { $sizes }.
  }
method-safe-within-reach = { $count ->
    [one] Einen Zug entfernt liegt die sichere Größe { $sizes }.
   *[other] Einen Zug entfernt liegen die sicheren Größen { $sizes }.
  }
method-mirror = Mach beide Haufen gleich groß. Dann mach jeden Zug am anderen Haufen nach.
method-worth-left-over = Der Wert eines Haufens ist der Rest, der bleibt, wenn du { $size }er-Gruppen bildest.
method-worth-out-of-reach = Schau, welche Größen du von einem Haufen aus mit einem Zug erreichst. Sein Wert ist die kleinste Zahl ab 0, die unter ihren Werten fehlt.
method-split-piles = Zerlege jeden Haufen in Bündel zu 1, 2, 4, 8 und so weiter, die größten zuerst.
method-split-worths = Zerlege den Wert jedes Haufens in Bündel zu 1, 2, 4, 8 und so weiter, die größten zuerst.
method-pair-up = Zieh so, dass jedes Bündel einen gleich großen Partner hat.
method-switch = Kurz vor Schluss änderst du den Plan: Wenn kein Haufen mehr größer als 1 wäre, lass eine ungerade Anzahl von Einsen übrig.
method-switch-worths = Kurz vor Schluss änderst du den Plan: Wenn kein Haufen mehr einen Wert über 1 hätte, lass eine ungerade Anzahl mit dem Wert 1 übrig.

## Why?

why-whose-move = { $who ->
    [you] Hier bist du am Zug.
   *[other] Hier ist { $name } am Zug.
  }
why-a-mistake = { $who ->
    [you] Darum war das ein Fehler: Jetzt bist du am Zug.
   *[other] Darum war das ein Fehler: Jetzt ist { $name } am Zug.
  }
why-game-over = { $ending ->
    [loses] Es ist kein Zug mehr möglich. Wer zuletzt gezogen hat, hat verloren.
   *[wins] Es ist kein Zug mehr möglich. Wer zuletzt gezogen hat, hat gewonnen.
  }
why-whole-pile = Wer jetzt dran ist, kann das tun und gewinnt.
why-just-one = Es ist nur noch 1 übrig. Wer jetzt dran ist, verliert also.
why-only-the-last = { $look ->
    [count] Nur der letzte Schritt ist übrig. Wer jetzt dran ist, verliert also.
    [sticks] Nur das letzte Hölzchen ist übrig. Wer jetzt dran ist, verliert also.
   *[gems] Nur der letzte Edelstein ist übrig. Wer jetzt dran ist, verliert also.
  }
why-full-groups = { $count ->
    [one] Das ergibt hier { $groups } volle Gruppe ohne Rest.
   *[other] Das ergibt hier { $groups } volle Gruppen ohne Rest.
  }
why-groups-and-left-over = { $count ->
    [0] Hier reicht es nicht für eine Gruppe.
    [one] Das ergibt hier { $groups } volle Gruppe, Rest { $remainder }.
   *[other] Das ergibt hier { $groups } volle Gruppen, Rest { $remainder }.
  }
why-never-gets-the-last = { $look ->
    [count] Wer jetzt dran ist, muss eine Gruppe anbrechen und bekommt nie den letzten Schritt.
    [sticks] Wer jetzt dran ist, muss eine Gruppe anbrechen und bekommt nie das letzte Hölzchen.
   *[gems] Wer jetzt dran ist, muss eine Gruppe anbrechen und bekommt nie den letzten Edelstein.
  }
why-stuck-with-the-last = { $look ->
    [count] Wer jetzt dran ist, muss eine Gruppe anbrechen und am Ende den letzten Schritt machen.
    [sticks] Wer jetzt dran ist, muss eine Gruppe anbrechen und am Ende das letzte Hölzchen nehmen.
   *[gems] Wer jetzt dran ist, muss eine Gruppe anbrechen und am Ende den letzten Edelstein nehmen.
  }
why-take-left-over = { $look ->
    [count] Wer jetzt dran ist, kann { $remainder } dazuzählen und gewinnen.
   *[other] Wer jetzt dran ist, kann { $remainder } nehmen und gewinnen.
  }
why-reaches-safe = { $look ->
    [count] Wer bei { $size } dran ist, kann gewinnen (G): Nach plus { $amount } bleibt der Rest { $left }, und den kann man sicher übrig lassen (V).
   *[other] Wer bei { $size } dran ist, kann gewinnen (G): Nimmt man { $amount }, bleibt der Rest { $left }, und den kann man sicher übrig lassen (V).
  }
why-reaches-no-safe = Wer bei { $size } dran ist, verliert (V): Kein Zug lässt einen sicheren Haufen übrig.
why-only-ones = Jetzt gilt der Plan für den Schluss: Kein Haufen hat einen Wert über 1. Die Anzahl der Einsen ist { $ones }.
why-ones-odd = Das ist ungerade. Wer jetzt dran ist, verliert also.
why-ones-even = Das ist gerade. Wer jetzt dran ist, kann also gewinnen.
why-time-to-switch = Zeit, den Plan zu ändern: Nur ein Haufen hat einen Wert über 1. Wer jetzt dran ist, kann ihn so verkleinern, dass eine ungerade Anzahl von Einsen bleibt, und gewinnt.
why-all-paired = In jeder Spalte gibt es nur Paare. Wer jetzt dran ist, muss ein Paar trennen, und der Gegner kann das immer wieder ausgleichen.
why-unpaired = { $count ->
    [one] In der Spalte für { $columns } hat ein Bündel keinen Partner. Wer jetzt dran ist, kann überall Paare herstellen und gewinnen.
   *[other] In den Spalten für { $columns } hat je ein Bündel keinen Partner. Wer jetzt dran ist, kann überall Paare herstellen und gewinnen.
  }

why-advised = { $look ->
    [count] { $from ->
        [both] Der Zug: Zähle bei beiden Haufen { $amount } dazu. Bis zum Ziel: { $left }.
       *[one] Der Zug: Zähle { $amount } zu Haufen { $pile } dazu. Bis zum Ziel: { $left }.
      }
   *[other] { $from ->
        [both] Der Zug: Nimm { $amount } von beiden Haufen. Rest: { $left }.
       *[one] Der Zug: Nimm { $amount } von Haufen { $pile }. Rest: { $left }.
      }
  }

picture-the-last = zuletzt
picture-many-groups = { $groups } Gruppen zu je { $size }
picture-left-over = Rest { $remainder }
picture-pile = { $look ->
    [count] { $pile }: noch { $size }
   *[other] { $pile }: { $size }
  }
picture-pile-worth = { $look ->
    [count] { $pile }: noch { $size }, Wert { $worth }
   *[other] { $pile }: { $size }, Wert { $worth }
  }
picture-paired = Paare?
yes = ja
no = nein
letter-win = G
letter-loss = V

## Fibonacci Nim

fibonacci-name = Fibonacci
fibonacci-title = Fibonacci-Nim, Haufen mit { $size }
fibonacci-limit = { $look ->
    [count] { $most ->
        [1] Zähle 1 dazu.
       *[other] Zähle 1 bis { $most } dazu.
      }
   *[other] { $most ->
        [1] Nimm 1.
       *[other] Nimm 1 bis { $most }.
      }
  }
fibonacci-rule = Danach höchstens das Doppelte.
fibonacci-rule-at-the-end = { $look ->
    [count] Zähle höchstens das Doppelte des Zugs davor dazu.
   *[other] Nimm höchstens das Doppelte des Zugs davor.
  }
fibonacci-question = Nach einem großen Zug kann dein Gegner alles abräumen. Bei welchen Haufen wärst du nach einem kleinen Zug gar nicht gern dran?
fibonacci-method = { $look ->
    [count] Zerlege den Haufen in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 und so weiter), die größte zuerst. Zähle den kleinsten Teil dazu.
   *[other] Zerlege den Haufen in Fibonacci-Zahlen (1, 2, 3, 5, 8, 13 und so weiter), die größte zuerst. Nimm den kleinsten Teil.
  }
fibonacci-sum = { $count ->
    [1] { $size } ist eine Fibonacci-Zahl, es gibt also nur einen Teil.
   *[other] Hier ist { $size } = { $sum }.
  }
fibonacci-in-reach = { $look ->
    [count] Wer jetzt dran ist, kann { $smallest } dazuzählen und gewinnen, denn das Doppelte davon reicht für keinen anderen Teil.
   *[other] Wer jetzt dran ist, kann { $smallest } nehmen und gewinnen, denn das Doppelte davon reicht für keinen anderen Teil.
  }
fibonacci-out-of-reach = Die Obergrenze ist { $most }, also ist { $smallest } zu viel. Wer jetzt dran ist, verliert.
fibonacci-one-pile = Fibonacci-Nim braucht einen Haufen, nicht { $count }.
fibonacci-too-small = Fibonacci-Nim braucht einen Haufen mit mindestens 2, denn im ersten Zug darf man nicht alle nehmen.
fibonacci-last-loses = Bei Fibonacci-Nim gewinnt das letzte Teil. Sonst wäre das Spiel im ersten Zug entschieden: Man nimmt alle bis auf eins.

## Wythoff’s game

wythoff-name = Wythoff
wythoff-title = { $ending ->
    [loses] Wythoffs Spiel, Haufen mit { $a } und { $b }; letzter Zug verliert
   *[wins] Wythoffs Spiel, Haufen mit { $a } und { $b }; letzter Zug gewinnt
  }
wythoff-rule = { $look ->
    [count] Zähle bei einem Haufen dazu oder bei beiden gleich viel.
   *[other] Nimm von einem Haufen oder gleich viele von beiden.
  }
wythoff-question = Denk vom Ende aus rückwärts. Bei welchen zwei kleinen Haufen wärst du gar nicht gern dran?
wythoff-pair = ({ $a }, { $b })
wythoff-method = Lass immer ein sicheres Paar übrig, egal wie herum: { $pairs }. Jedes weitere Paar beginnt mit der kleinsten noch freien Zahl, und der Unterschied seiner Zahlen ist um eins größer.
wythoff-reaches-safe = Wer bei { $here } dran ist, kann das sichere Paar { $safe } erreichen und gewinnen.
wythoff-is-safe = { $here } ist ein sicheres Paar. Kein Zug führt zu einem anderen. Wer jetzt dran ist, verliert also.
wythoff-safe-squares = Die sicheren Felder liegen entlang zweier Linien. Haufen A zählt nach rechts, Haufen B nach oben.
wythoff-two-piles = Wythoffs Spiel braucht zwei Haufen, zum Beispiel 8, 6. Du hast { $count } angegeben.
queen-board = Das Brett der Dame. Wähle mit den Pfeiltasten nach links und unten ein Feld. Enter zieht dorthin.

## The setup form

setup = Mehr Optionen
setup-opponent = Gegner
setup-name = Name Spieler { $number }
setup-game = Spiel
setup-more-games = Mehr Spiele
setup-starter = Wer fängt an?
solo-explained = Du machst alle Züge selbst. Niemand gewinnt, und nichts kommt in die Bilanz.
setup-coin = Münzwurf
setup-more-rules = Mehr Regeln
setup-piles = Haufen
setup-one-pile = Einer
setup-several-piles = Mehrere
setup-pieces = Material
look = { $look ->
    [count] Zahlenband
    [sticks] Hölzchen
   *[gems] Edelsteine
  }
setup-hints = Tipps und „Zurück“ erlauben
setup-pending = Gilt ab dem nächsten Spiel
field-pile-size = Haufengröße
field-pile-sizes = Haufengrößen
field-target = Zielzahl
field-last-amount = Zuletzt genommen (am Anfang leer)
field-most = { $look ->
    [count] Höchstens dazu
   *[other] Höchstens nehmen
  }
field-amounts = { $look ->
    [count] Erlaubte Schritte
   *[other] Erlaubte Anzahlen
  }
amounts-kind = Wie viele pro Zug?
amounts-kind-up-to = Mit Grenze
amounts-kind-any = Beliebig
amounts-kind-listed = Nach Liste
ending-legend = Der letzte Zug
ending-choice = { $ending ->
    [loses] Verliert
   *[wins] Gewinnt
  }

## Matches

match-legend = Match
match-none = Ein Spiel
match-first-to = Bis zum { $wins }. Sieg
match-vary = Nach jedem zweiten Spiel ein neuer Haufen
new-match = Neues Match
match-game = Spiel { $number }.
match-level = Im Match steht es { $wins } zu { $wins }.
match-leads = { $who ->
    [you] Du führst { $most } zu { $least }.
   *[other] { $name } führt { $most } zu { $least }.
  }
match-won = { $who ->
    [you] Du gewinnst das Match!
   *[other] { $name } gewinnt das Match!
  }
match-final-score = { $who ->
    [you] Du holst das Match mit { $most } zu { $least }.
   *[other] { $name } holt das Match mit { $most } zu { $least }.
  }
matches-won = Gewonnene Matches
match-decided = Damit endete ein Match { $one } : { $two }.

## Games by link. $friend is named if they typed a $name, and otherwise unnamed.

away-explained = Spielt nach diesen Regeln, indem ihr euch Links schickt.
away-title = { $friend ->
    [unnamed] Ein Spiel per Link
   *[named] Ein Spiel mit { $name }
  }
away-waiting = { $friend ->
    [unnamed] Du wartest auf deinen Freund.
   *[named] Du wartest auf { $name }.
  }
away-own-move = { $friend ->
    [unnamed] Du bist dran.
   *[named] Du bist dran (gegen { $name }).
  }
away-unsent = { $friend ->
    [unnamed] Schick den Link an deinen Freund.
   *[named] Schick den Link an { $name }.
  }
away-won = { $friend ->
    [unnamed] Sieg gegen einen Freund in der Ferne
   *[named] Sieg gegen { $name }
  }
away-lost = { $friend ->
    [unnamed] Niederlage gegen einen Freund in der Ferne
   *[named] Niederlage gegen { $name }
  }
away-next-move = Mach deinen Zug. Dann bekommst du einen Link für deinen Freund.
away-next-send = Verschick jetzt den Link. Dein Freund öffnet ihn, zieht und schickt einen zurück.
away-next-send-result = Verschick diesen letzten Link, damit dein Freund sieht, wie es ausging.
away-next-wait = Wenn dein Freund einen Link zurückschickt, öffne ihn und spiel weiter.
away-next-nothing = Das Spiel ist vorbei und steht in deiner Bilanz.
away-send = Zug senden
away-send-invitation = Einladung senden
away-name-tool = Name
away-name-note = Du kannst das Feld leer lassen. Ein Name wird in den Links zu diesem Spiel mitgeschickt.
away-leave = Verlassen
away-games = Spiele per Link
away-details = { $count ->
    [one] { $game }, { $count } Zug
   *[other] { $game }, { $count } Züge
  }
away-remove = Von der Liste nehmen: { $title }
away-put-back = Zurück auf die Liste
away-old-link = Das war ein alter Link. Das Spiel ist inzwischen weitergegangen, und das ist der neueste Stand.
away-moves-from-elsewhere = Der Link enthält Züge von dir, die nicht in diesem Browser gemacht wurden. Wenn du sie nicht woanders gemacht hast, frag deinen Freund.
away-differs-at = Im Link ist Zug { $number } anders, als dieser Browser ihn kennt. Nichts wurde geändert: Das ist der bisherige Stand.
away-differs = Im Link beginnt das Spiel anders, als dieser Browser es kennt. Nichts wurde geändert: Das ist der bisherige Stand.

## Sharing

share = Teilen
share-setup = Link zu diesen Regeln kopieren
share-game = Link zu diesem Spiel kopieren
share-link = Link
share-copied = Kopiert. Links enthalten keine Namen.
share-by-hand = Kopiere den Link unten.
send-copied = Der Link ist kopiert. Füge ihn in eine Nachricht ein.
share-mistake = Nicht kopiert: In den Optionen steckt ein Fehler.

## Scores and records

scoreboard = Spielstände
scoreboard-empty = Nach dem ersten Spiel steht hier das Ergebnis.
column-level = Stufe
column-wins = Siege
column-losses = Verloren
column-assisted = Mit Hilfe
column-rate = Quote
column-streak = Serie
column-best-streak = Beste Serie
percent = { $percent }{"\u00A0"}%
head-to-head = { $one }{"\u2003"}{ $one_wins } : { $two_wins }{"\u2003"}{ $two }
records-loading = Deine Spiele werden geladen …
records-none = Noch keine Spiele
records-invitation = Bring unter „Spielen“ eine Runde zu Ende, dann steht sie hier. Sasquatch wartet schon.
records-play = Zum Spiel
records-filter = Filter
records-all = Alle Spiele
records-more-rules = Nach diesen Regeln hast du zuletzt gespielt. Andere wählst du unter „Filter“.
recent-form = Die letzten Spiele, ältestes zuerst: Siege oben, Niederlagen unten
past-games = Frühere Spiele
game-count = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
  }
show-more = Mehr zeigen
result-beat = { $winner } besiegt { $loser }
result-won = Sieg auf Stufe { $level }
result-lost = Niederlage auf Stufe { $level }
result-assisted = { $result } (mit Hilfe)
game-details = { $title } · { $time }
review-game = Analyse: { $result }, { $details }

## Export, import and clearing

keep-records = Bilanz sichern
where-records-live = Deine Bilanz liegt nur in diesem Browser, es gibt kein Konto. Browser können sie von selbst löschen (Safari tut das nach einer Woche ohne Besuch, außer das Spiel liegt auf deinem Home-Bildschirm). Exportiere also ab und zu eine Kopie.
export = Exportieren
export-json = JSON exportieren
export-csv = CSV exportieren
import = Importieren
clear-records = Bilanz leeren
undo-clear = Zurückholen
unreadable-items = { $count ->
    [one] { $count } gespeicherter Eintrag war nicht lesbar. Nichts wurde gelöscht, und der JSON-Export enthält alles.
   *[other] { $count } gespeicherte Einträge waren nicht lesbar. Nichts wurde gelöscht, und der JSON-Export enthält alles.
  }
cleared = { $count ->
    [one] { $count } Spiel entfernt. Du kannst es { $days } Tage lang zurückholen.
   *[other] { $count } Spiele entfernt. Du kannst sie { $days } Tage lang zurückholen.
  }
cleared-in-tab = { $count ->
    [one] { $count } Spiel entfernt. Der Speicher ist voll, darum kannst du es nur zurückholen, bis du diesen Tab schließt.
   *[other] { $count } Spiele entfernt. Der Speicher ist voll, darum kannst du sie nur zurückholen, bis du diesen Tab schließt.
  }
delete-for-good = Endgültig löschen
deleted-for-good = Die entfernten Spiele sind endgültig gelöscht.
not-cleared = Nichts wurde entfernt: Dieser Browser konnte die Kopie zum Zurückholen nicht speichern.
brought-back = { $count ->
    [one] { $count } Spiel zurückgeholt.
   *[other] { $count } Spiele zurückgeholt.
  }
imported-games = { $count ->
    [one] { $count } Spiel hinzugefügt.
   *[other] { $count } Spiele hinzugefügt.
  }
imported-known = Schon vorhanden: { $count }.
imported-unreadable = Nicht lesbar: { $count }.
imported-progress = { $count ->
    [one] Fortschritt bei { $count } Aufgabe hinzugefügt.
   *[other] Fortschritt bei { $count } Aufgaben hinzugefügt.
  }
imported-unfinished = { $count ->
    [one] Das angefangene Spiel aus der Datei wartet bei „Spielen“, auf dem Tisch oder unter „Letztes Spiel“.
   *[other] Die angefangenen Spiele aus der Datei warten bei „Spielen“, auf dem Tisch und unter „Letztes Spiel“.
  }
imported-no-room-to-play = Ein angefangenes Spiel aus der Datei wurde ausgelassen, weil es eins von deinen ersetzen würde. Spiel deins zu Ende und importiere noch einmal.
imported-settings = Einstellungen und Namen wurden übernommen.
imported-settings-on-offer = Die Datei enthält andere Einstellungen und Namen. Deine bleiben erhalten.
use-file-settings = Einstellungen der Datei nutzen
took-file-settings = Jetzt gelten die Einstellungen und Namen aus der Datei.
imported-storage-full = Der Speicher dieses Browsers ist voll.
imported-storage-blocked = Dieser Browser blockiert das Speichern.
imported-refused = { $count ->
    [one] { $count } Spiel wurde nicht gespeichert.
   *[other] { $count } Spiele wurden nicht gespeichert.
  }
imported-others-unsaved = Einstellungen, Fortschritt oder das angefangene Spiel aus der Datei wurden nicht gespeichert und bleiben nur, bis du die Seite verlässt.
imported-keep-the-file = Behalte die Datei: Sie enthält noch alles.
imported-days = { $count } Tagesrätsel hinzugefügt.
imported-homework = Aufträge und Abgaben hinzugefügt.
imported-machines = { $count ->
    [one] { $count } lernende Maschine hinzugefügt.
   *[other] { $count } lernende Maschinen hinzugefügt.
  }
imported-away = { $count ->
    [one] { $count } Spiel per Link hinzugefügt.
   *[other] { $count } Spiele per Link hinzugefügt.
  }
skipped-daily = Ein Tagesrätsel: { $reason }
skipped-homework = Ein Auftrag: { $reason }
skipped-machine = Eine lernende Maschine: { $reason }
skipped-away = Ein Spiel per Link: { $reason }
skipped-lesson = Eine angefangene Aufgabe: { $reason }
skipped-strip = Ein Zahlenstreifen: { $reason }
skipped-game = Spiel { $number }: { $reason }
skipped-progress = Fortschritt: { $reason }
skipped-settings = Einstellungen: { $reason }
skipped-unfinished = Das angefangene Spiel: { $reason }

## The spreadsheet of games

csv-two-players = Zu zweit
csv-finished = Beendet
csv-game = Spiel
csv-piles = Haufen
csv-take = Pro Zug
csv-last = Letzter Zug
csv-opponent = Gegner
csv-player-1 = Spieler 1
csv-player-2 = Spieler 2
csv-first = Erster Zug
csv-winner = Sieger
csv-assisted = Mit Hilfe
csv-moves = Züge
csv-ending = { $ending ->
    [loses] verliert
   *[wins] gewinnt
  }

## The solver

solver-piles-note = Ein Haufen oder bis zu acht, zum Beispiel 3, 5, 7.
solver-read-as = Gelesen als { $count } Haufen: { $sizes }.
solver-other-reading = { $count ->
    [one] Ich meinte einen Haufen mit { $sizes }
   *[other] Ich meinte Haufen mit { $sizes }
  }
solver-opening-moves = Genau so kann kein Spiel anfangen. Darum beginnt es mit den Zügen, die hierher führen, und gilt als Übung.
solver-answer = Die Lösung
solver-waiting = Die Lösung erscheint, sobald oben gültige Zahlen stehen.
solver-wins = Wer am Zug ist, gewinnt.
solver-loses = Wer am Zug ist, verliert.
solver-take = { $from ->
    [one] Nimm { $amounts } von Haufen { $pile }. Rest: { $left }.
    [both] Nimm { $amounts } von beiden Haufen. Rest: { $left }.
   *[only] Nimm { $amounts }. Rest: { $left }.
  }
solver-or-take = { $from ->
    [both] Oder nimm { $amounts } von beiden Haufen. Rest: { $left }.
   *[one] Oder nimm { $amounts } von Haufen { $pile }. Rest: { $left }.
  }
solver-game-over = Es ist kein Zug mehr möglich: Das Spiel ist schon vorbei.
solver-every-move-loses = Gegen perfektes Spiel verliert jeder Zug.
solver-play = Diese Position spielen
solver-too-large-to-play = Zum Spielen darf kein Haufen größer als { $most } sein.

## The solver’s working. A pile’s worth is its Grundy value.

working = Rechenweg zeigen
working-table = Ein Haufen, Größe für Größe
working-legend = Jedes Feld zeigt eine Größe und darunter ihren Wert. Runde goldene Felder kannst du sicher übrig lassen. Wähle eins, um zu sehen, warum.
working-cell = Größe { $size }: Wert { $value }
working-safe-cell = Größe { $size }: Wert { $value }, sicher
working-period = Ab Größe { $start } haben die Werte die Periode { $length }.
working-proof = { $count ->
    [one] Das ist bewiesen: Ein Wert hängt nur vom vorigen ab, und einer wiederholt sich.
   *[other] Das ist bewiesen: Ein Wert hängt nur von den { $count } vorigen ab, und { $count } in Folge wiederholen sich.
  }
working-no-period-found = Bis zur Größe { $most } wurde keine Periode gefunden.
working-never-periodic = Es gibt keine Periode: Darf man beliebig viele nehmen, ist der Wert eines Haufens seine Größe.
working-no-move = { $ending ->
    [loses] Bei { $size } ist kein Zug möglich, also ist der Wert 0. Das übrig zu lassen ist nicht sicher: Du hättest den letzten Zug gemacht.
   *[wins] Bei { $size } ist kein Zug möglich, also ist der Wert 0. Das übrig zu lassen ist sicher: Du hättest den letzten Zug gemacht.
  }
working-reaches = { $count ->
    [one] Von { $size } kommst du mit einem Zug nur zu { $sizes }. Der Wert dort: { $values }.
   *[other] Von { $size } kommst du mit einem Zug zu { $sizes }. Die Werte dort: { $values }.
  }
working-mex = Die kleinste Zahl, die dabei fehlt, ist { $value }. Also hat { $size } den Wert { $value }.
working-safe = Kein Zug führt zu einer sicheren Größe, also kannst du { $size } sicher übrig lassen.
working-not-safe = Dein Gegner könnte die sichere Größe { $safe } übrig lassen, also ist { $size } nicht sicher.
working-show-all = Größen bis { $most } zeigen
working-download = Tabelle als CSV herunterladen
working-piles = Alle Haufen zusammen
working-pile = Haufen
working-size = Größe
working-worth = Wert
working-binary = Binär
working-sum = Nim-Summe
working-how-to-add = Addiere die Werte binär ohne Übertrag: Eine Spalte ergibt 1, wenn sie eine ungerade Anzahl von Einsen enthält.
working-sum-zero = Die Nim-Summe ist 0. Diese Haufen kannst du also sicher übrig lassen: Wer am Zug ist, verliert.
working-sum-not-zero = Die Nim-Summe ist { $sum }, nicht 0. Wer am Zug ist, gewinnt also.
working-exception = Wenn der letzte Zug verliert, gibt es eine Ausnahme: Sobald kein Haufen einen Wert über 1 hat, ist die sichere Nim-Summe 1 statt 0.
working-exception-applies = { $sum ->
    [1] Hier gilt die Ausnahme. Die Nim-Summe ist 1. Wer am Zug ist, verliert also.
   *[other] Hier gilt die Ausnahme. Die Nim-Summe ist 0. Wer am Zug ist, gewinnt also.
  }
working-move = Wer { $amounts } von Haufen { $pile } nimmt, gewinnt: Der Wert des Haufens ändert sich von { $before } auf { $after }.
working-words = Die Fachbegriffe
term-safe = Verlustposition (P-Position)
term-safe-means = Sicher, wenn du sie übrig lässt: Wer zuvor gezogen hat, gewinnt.
term-unsafe = Gewinnposition (N-Position)
term-unsafe-means = Nicht sicher, wenn du sie übrig lässt: Wer als Nächstes zieht, gewinnt.
term-worth = Grundy-Wert
term-worth-means = Der Wert eines Haufens.
term-mex = Mex
term-mex-means = Die kleinste Zahl ab 0, die in einer Liste fehlt.
term-misere = Misère-Spiel
term-misere-means = Der letzte Zug verliert.
csv-size = Größe
csv-value = Grundy-Wert
csv-safe = Sicher

## The number strip

strip = Der Zahlenstreifen
strip-invitation = Kommst du nicht weiter? Markiere, bei welchen Haufen du gewinnst und bei welchen du verlierst, und entdecke ein Muster.
strip-open = Zahlenstreifen öffnen
strip-instructions = Du bist dran, und so viele sind noch übrig. Kannst du den Sieg erzwingen? Markiere jede Zahl mit G für Gewinnposition oder V für Verlustposition. Bei 0 ist das Spiel vorbei, dieses Feld ist schon ausgefüllt. Mach von dort der Reihe nach weiter.
strip-taps = Tippe einmal für G, zweimal für V.
strip-winning = { $size }: Gewinnposition
strip-losing = { $size }: Verlustposition
strip-unmarked = { $size }: nicht markiert
strip-check = Prüfen
strip-clear = Leeren
strip-print = Drucken
worksheet-name = Name
worksheet-date = Datum
worksheet-with-answers = Auch ein Lösungsblatt drucken
worksheet-answers = Lösungsblatt
strip-back = Zurück zu „Lernen“
strip-change-rules = Regeln ändern
strip-limits = Der Streifen zeigt Größen bis { $most }. Für jede Spielvariante werden eigene Markierungen gespeichert.
strip-one-pile = Der Zahlenstreifen gilt für einen Haufen, darum zeigt er den größten.
strip-look-again = Sieh dir die { $size } noch einmal an.
strip-no-move-fits = Es ist kein Zug mehr möglich, also ist das Spiel vorbei, genau wie bei 0.
strip-wins-by-taking = Nimmst du { $amount }, lässt du { $left } übrig, und dort verliert dein Gegner.
strip-every-move-loses = Egal, wie du ziehst, danach gewinnt dein Gegner: { $moves }.
strip-move = minus { $amount } ergibt { $left }
strip-so-far = Bisher stimmt alles. Denk als Nächstes über die { $size } nach.
strip-right = Alles richtig! Verlustpositionen: { $sizes }. Diese Zahlen kannst du sicher übrig lassen. Welches Muster siehst du?

## The ladder

ladder-title = Gewinnen lernen
ladder-invitation = Sasquatch macht nie Fehler, und trotzdem kannst du ihn schlagen. Finde heraus, wie: Rätsel für Rätsel.
ladder-progress = Du hast { $won } von { $all } Aufgaben geschafft.
ladder-complete = Du hast alle Aufgaben geschafft. Sasquatch verzieht sich schmollend in den Wald.
ladder-bonus-left = Du hast das Finale gewonnen, und Sasquatch schmollt. Er hat noch zwei kuriose Spiele für dich.
ladder-bonus = Bonus: zwei kuriose Spiele
ladder-start = Start: { $title }
ladder-next = Weiter: { $title }
ladder-beat-hard = Gewinne auf „Schwer“
won-with-help = Mit Hilfe geschafft
won-alone = Allein geschafft
tried = Versucht
won-before-moves-were-kept = Bei deinem Sieg wurden die Züge noch nicht gespeichert. Gewinne noch einmal, um die Aufgabe abzugeben.
challenge-won-in-secret = Wie hast du das gemacht? Kannst du es erklären?
numbered-challenge = { $number }. { $title }
run-so-far = { $title }: { $won } von { $needed } gewonnen
next-challenge = Nächste Aufgabe
back-to-ladder = Zu den Aufgaben
next-game = Nächstes Spiel
try-alone = Ohne Hilfe versuchen
new-pile = Neuer Haufen
ladder = Aufgaben
work-it-out = Am Zahlenstreifen austüfteln
run-practice = { $won ->
    [0] Das war zur Übung. Jetzt drei in Folge!
   *[other] Das war zur Übung. Deine Serie steht bei { $won }.
  }
run-goes-on = Das macht { $won } in Folge. Noch { $to_go }!
run-ended = Die Serie beginnt von vorn.
starter-decided-it = Entscheidend war die Wahl, wer anfängt.

## The learning machine. It has a cup for each size of the pile, and in each a token for each amount.

machine = Eine Maschine, die lernt
machine-invitation = Sie besteht nur aus Bechern und Plättchen und kennt nichts als die Regeln. Schlag sie, solange du noch kannst.
machine-open = Zur lernenden Maschine
machine-how = Die Maschine zählt, wie viele noch übrig sind, und zieht aus dem Becher mit dieser Zahl blind ein Plättchen. Darauf steht, wie viele sie nimmt.
machine-play-it = Spiel hier gegen sie. Sie lernt aus jedem Spiel.
machine-game-over = Bei diesem Becher war sie zuletzt.
machine-drawing = Die Maschine zieht ein Plättchen …
machine-drew = Aus Becher { $size } hat sie ein Plättchen mit der { $amount } gezogen.
machine-drew-nothing = Becher { $size } ist leer. Sie rechnet also mit einer Niederlage und nimmt einfach { $amount }.
machine-won = Die Maschine hat gewonnen.
machine-lost = Die Maschine hat verloren.
machine-played-itself = Die Maschine hat beide Seiten gespielt, also einmal gewonnen und einmal verloren.
machine-keeps-all = Ihre Plättchen bleiben, wie sie sind.
machine-knew-it-was-lost = Es gab kein Plättchen mehr, das schuld sein konnte, also ändert sich nichts.
machine-discarded = Das zuletzt gezogene Plättchen hat zur Niederlage geführt, also wirft sie es weg: die { $amount } aus Becher { $size }.
machine-tokens = { $count } Plättchen mit der { $amount } in Becher { $size }
machine-tokens-in-cups = Plättchen der gezogenen Sorten in den Bechern { $sizes }
machine-added = Um die erfolgreichen Züge öfter zu spielen, ergänzt sie { $tokens }.
machine-removed = Um die erfolglosen Züge seltener zu spielen, entfernt sie { $tokens }.
machine-refilled = Becher { $size } ist leer, also bekommt er wieder eins von jeder Sorte.
machine-held = { $count } Plättchen mit der { $amount }
machine-cup = Becher { $size } enthält { $tokens }.
machine-empty-cup = Becher { $size } ist leer.
machine-train = { $count ->
    [one] { $count } Spiel üben
   *[other] { $count } Spiele üben
  }
machine-games = Spiele bisher: { $count }
machine-training = Training läuft …
machine-stop = Stopp
machine-rival = Ihr Trainingsgegner
rival-perfect = Perfektes Spiel
rival-random = Zufall
rival-itself = Sie selbst
machine-chart = Wird sie besser?
machine-no-games = Spiel gegen sie oder trainiere sie, dann wächst hier ein Diagramm.
machine-recent-wins = { $count ->
    [one] Siege im letzten Spiel: { $percent }{"\u00A0"}%
   *[other] Siege in den letzten { $count } Spielen: { $percent }{"\u00A0"}%
  }
machine-most-possible = Auf Dauer höchstens möglich: { $percent }{"\u00A0"}%
machine-sure-share = Gewinnpositionen, in denen sie immer richtig zieht: { $percent }{"\u00A0"}%
machine-marks = Becher markieren (das verrät den Trick)
machine-sure = Sie spielt immer einen Gewinnzug.
machine-unsure = Sie kann noch Fehler machen.
machine-unwinnable = Hier gewinnt kein Zug.
machine-way = So lernt sie
machine-after-a-game = Nach einem Spiel
machine-discard = Ein Plättchen wegwerfen
machine-reward = Plättchen ergänzen und entfernen
machine-discard-explained = Nach einer Niederlage wirft sie das zuletzt gezogene Plättchen weg. Ein leerer Becher gilt schon als verloren.
machine-reward-explained = Nach einem Sieg kommen Plättchen der gezogenen Sorten dazu, nach einer Niederlage werden welche entfernt. Ein leerer Becher wird neu gefüllt.
machine-add = Plättchen dazu nach einem Sieg
machine-remove = Plättchen weg nach einer Niederlage
machine-forget = Alles vergessen
machine-recall = { $count ->
    [one] Rückgängig: { $count } Spiel zurückholen
   *[other] Rückgängig: { $count } Spiele zurückholen
  }
machine-print = Etiketten und Plättchen drucken
machine-rules-note = Jede Spielvariante hat ihre eigene Maschine, die behält, was sie gelernt hat.
machine-kit = Klebe jedes Etikett auf einen Becher und lege die Plättchen hinein, die daneben stehen. Ist die Maschine dran, zähle, wie viele Teile noch übrig sind, und zieh ein Plättchen aus dem Becher mit dieser Zahl.
machine-label = Noch { $count }
machine-one-pile = Die Maschine spielt mit einem Haufen.
machine-pile-size = Die Maschine braucht einen Haufen, bei dem ein Zug möglich ist und der nicht größer als { $most } ist.
machine-amounts = Die Maschine kann höchstens { $most } verschiedene Anzahlen lernen.

## The daily puzzle

daily = Tagesrätsel
daily-invitation = Jeden Tag eine Position, für alle dieselbe. Montags ist sie harmlos, sonntags gar nicht.
daily-open = Zum Rätsel von heute
daily-title = Tagesrätsel vom { $date }
daily-practice-title = Übung: das Rätsel vom { $date }
daily-practice = Dieses Rätsel zählt nicht für deine Serie.
daily-task = Du fängst an und kannst gewinnen. Ohne Tipps!
daily-tries = Versuche bisher: { $count }.
daily-won = { $count ->
    [one] Bebeim ersten Versuch gelöst.
   *[other] Nach { $count } Versuchen gelöst.
  }
daily-streak = { $count ->
    [one] Serie: { $count } Tag.
   *[other] Serie: { $count } Tage.
  }
daily-come-back = Das Rätsel von heute ist gelöst. Morgen gibt es ein neues.
daily-now-from-the-start = Das war zur Übung. Jetzt gewinne von Anfang an!
daily-share = Ergebnis teilen
daily-line = Dein Ergebnis
daily-copied = Kopiert. Der Text verrät nichts.
daily-copy-by-hand = Kopiere die Zeile unten.
daily-result = { $count ->
    [one] Ich habe das Nim-Rätsel vom { $date } beim ersten Versuch gelöst.
   *[other] Ich habe das Nim-Rätsel vom { $date } nach { $count } Versuchen gelöst.
  }

## Challenges. Each key ends in the challenge's id. The idea is shown only after a win.

challenge-tiny = Ein winziger Haufen
    .question = Nur ein paar Edelsteine. Kannst du dir den letzten sichern?
    .idea = Lass 4 übrig. Egal, was Sasquatch nimmt: Du kannst den Rest nehmen.
challenge-who-starts = Nach dir?
    .question = Diesmal bestimmst du, wer anfängt. Ist Anfangen immer am besten?
    .idea = Manche Haufen sind Fallen. Bei 6 oder 7 Edelsteinen fängst du an. Bei 4 oder 8 lässt du Sasquatch höflich den Vortritt.
challenge-stepping-stones = Von Stein zu Stein
    .question = Du kennst schon eine gute Zahl zum Übriglassen. Wie kommst du ganz sicher dorthin?
    .idea = 4, 8 und 12 kannst du sicher übrig lassen. Von jeder dieser Zahlen erreichst du immer die nächste.
challenge-full-game = Das ganze Spiel
    .question = Ein großer Haufen, und schon ein Fehler ist zu viel. Wo willst du zuerst landen?
    .idea = Lass eine Zahl aus der Viererreihe übrig, zum Beispiel 20. Dann ergänze jeden Zug von Sasquatch auf 4.
challenge-bigger-hands = Größere Hände
    .question = Jetzt darfst du mehr auf einmal nehmen. Sind deine alten Zahlen noch sicher?
    .idea = Zähle 1 zur größten erlaubten Anzahl dazu. In dieser Einmaleinsreihe stehen deine sicheren Zahlen.
challenge-hot-potato = Heiße Kartoffel
    .question = Vorsicht: Jetzt verliert das letzte Hölzchen. Was willst du ganz am Ende übrig lassen?
    .idea = Leg das letzte Hölzchen beiseite und spiel mit den anderen wie bisher. Lass 1, 5, 9 oder 13 übrig.
challenge-mind-the-gap = Mut zur Lücke
    .question = Du darfst nicht 2 nehmen. Fang klein an: Bei welchen Haufen wärst du gar nicht gern dran?
    .idea = Geh die Zahlen ab 0 der Reihe nach durch. Eine Zahl ist sicher, wenn von ihr kein Zug zu einer anderen sicheren führt: 0, 2, 7, 9, 14.
challenge-two-piles = Zwei Haufen
    .question = Nimm von einem Haufen, so viele du willst. Wie findest du auf jeden Zug eine Antwort?
    .idea = Mach die Haufen gleich groß. Dann sei ein Spiegel: Mach jeden Zug am anderen Haufen nach.
challenge-third-pile = Ein dritter Haufen
    .question = Drei kleine Haufen. Kannst du verhindern, dass Sasquatch zum Spiegel wird?
    .idea = 1, 2, 3 kannst du sicher übrig lassen. Egal, was dann passiert: Du kannst zwei gleich große Haufen herstellen.
challenge-three-piles = Paare bilden
    .question = Stell dir jeden Haufen als Bündel zu 4, 2 und 1 vor. Was ist das Besondere an den Haufen, die du gern übrig lässt?
    .idea = Zerlege jeden Haufen in 4, 2 und 1. Lass Haufen übrig, bei denen jedes Bündel einen gleich großen Partner hat.
challenge-marienbad = Marienbad
    .question = Vier Reihen, und das letzte Hölzchen verliert. Du bestimmst, wer anfängt. Wann musst du deinen Plan ändern?
    .idea = Bilde Paare aus den Bündeln wie bisher. Würden nur einzelne Hölzchen bleiben, änderst du den Plan: Lass eine ungerade Anzahl davon übrig.
challenge-finale = Das Finale
    .question = In jedem Spiel neue Regeln und keine Tipps. Bestimme, wer anfängt, und gewinne dreimal in Folge. Überspringst du ein Spiel, endet die Serie.
    .idea = Fang am Ende an und denk rückwärts. So knackst du alle Regeln, auch solche, die du noch nie gesehen hast.
challenge-double-trouble = Doppelte Gefahr
    .question = Egal, was du nimmst: Sasquatch darf das Doppelte nehmen. Wie viel ist zu viel?
    .idea = 3, 5 und 8 kannst du sicher übrig lassen, solange dein Gegner nicht alle nehmen darf.
challenge-fibonacci = Fibonaccis Geheimnis
    .question = Du bestimmst, wer anfängt. 2, 3, 5 und 8 sind Fallen: Welche Zahl ist die nächste Falle?
    .idea = Jede Falle ist die Summe der beiden davor: 8, 13, 21. Zerlege jeden anderen Haufen in solche Zahlen und nimm die kleinste.
challenge-corner-the-queen = Die Dame in die Ecke
    .question = Sie zieht nach links, nach unten oder diagonal. Von welchen Feldern aus erreicht sie die Ecke nicht mit einem Zug?
    .idea = Haufen mit 1 und 2 kannst du sicher übrig lassen. Wohin die Dame von dort auch zieht: Du kannst sie nach Hause bringen.
challenge-wythoff = Zwei goldene Linien
    .question = Du bestimmst, wer anfängt. Welche Felder liegen mit keinem sicheren Feld auf einer Linie?
    .idea = Die sicheren Paare sind 1 und 2, 3 und 5, 4 und 7, 6 und 10. Der Unterschied wächst jedes Mal um eins.

## Set work, for the pupil

set-work = Dein Auftrag
set-work-open = Zu deinem Auftrag
set-work-progress = Du hast { $done } von { $all } geschafft. Du kannst aufhören und an einem anderen Tag auf dieser Seite weitermachen.
back-to-set-work = Zurück zum Auftrag
hand-in-heading = Für deine Lehrkraft
hand-in = Abgeben
hand-in-needs-name = Gib zuerst deinen Namen ein, damit deine Lehrkraft weiß, von wem die Arbeit ist.
hand-in-explained = Du bekommst einen Link mit deinem Namen und deinen Spielen. Füge ihn dort ein, wo deine Lehrkraft ihn haben möchte. Du kannst jetzt abgeben und später noch einmal.

## The teacher’s page

class = Für Lehrkräfte
class-introduction = Zwei Einheiten zu je 30 Minuten, mit Beamer und einem Gerät pro Zweierteam. Die Kinder finden die Strategie selbst, darum schalten die meisten Links die Tipps aus.
class-minutes = { $count } Min.
class-open = Öffnen
class-copy = Link kopieren
class-worksheets = Arbeitsblätter: Zahlenstreifen drucken
class-set-work = Auftrag geben
class-tick = Kreuze Aufgaben an, dann bekommst du einen Link für die Klasse
class-collect = Einsammeln
class-collect-explained = Öffne den Link eines Kindes oder füge einen Text ein, der solche Links enthält: eine Tabellenspalte, einen Mailverlauf, eine Forumsseite.
class-hand-ins = Abgaben
class-add = Abgaben hinzufügen
class-trust = Nichts verlässt diesen Browser, und die Arbeiten bleiben getrennt von deiner eigenen Bilanz. Jedes Spiel wird nachgespielt, bevor es zählt. Wer es darauf anlegt, könnte eine Abgabe trotzdem fälschen.
class-opened = Die Abgabe von { $name } steht in den Ergebnissen.
class-collected = { $count ->
    [one] { $count } Abgabe gelesen. Neu oder aktualisiert: { $news }.
   *[other] { $count } Abgaben gelesen. Neu oder aktualisiert: { $news }.
  }
class-damaged = Zeile { $line }: Diese Abgabe wurde abgeschnitten oder verändert. Lass sie dir noch einmal schicken.
class-unknown = Zeile { $line }: Diese Version von Nim kann die Abgabe nicht lesen.
class-false-win = Zeile { $line }: Diese Abgabe enthält ein Spiel, das kein echter Sieg ist.
class-more-faults = Weitere fehlerhafte Abgaben: { $count }.
class-too-long = Dieser Text ist zu lang. Füge höchstens { $most } Zeichen auf einmal ein.
class-too-many = Dieser Text enthält zu viele Abgaben. Füge höchstens { $most } auf einmal ein.
class-no-links = Dieser Text enthält keine Abgabe. Im Link eines Kindes steht „#/class/“.
class-results = Ergebnisse
class-assignment = Auftrag
class-no-results = Noch hat niemand etwas abgegeben.
class-pupil = Name
class-done = { $done } von { $all } geschafft
class-nobody-stuck = Niemand steckt fest.
class-stuck = { $count ->
    [one] Es hakt bei „{ $title }“: { $count } Kind hat es versucht und nicht gewonnen.
   *[other] Es hakt bei „{ $title }“: { $count } Kinder haben es versucht und nicht gewonnen.
  }
class-tries = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
  }
class-tries-with-help = { $count ->
    [one] { $count } Versuch, mit Hilfe
   *[other] { $count } Versuche, mit Hilfe
  }
class-deleted = Die Arbeiten sind gelöscht. Du kannst sie nur zurückholen, bis du diese Seite verlässt.
mark-not-started = Nicht begonnen
mark-with-help = Mit Hilfe geschafft
mark-alone = Allein geschafft
csv-handed-in = Abgegeben
csv-tries = Versuche: { $title }

## Lessons. Each key ends in the id of its plan or step.

plan-secret = Einheit: Das Geheimnis des Nim-Spiels
    .about = Ab 9 Jahren. Die Klasse verliert gegen den Computer, arbeitet vom Ende aus rückwärts und schlägt ihn dann.
step-vote = Die Klasse spielt am Beamer auf Stufe „Schwer“ und stimmt über jeden Zug ab.
    .question = Hat Sasquatch einfach nur Glück?
    .answer = Nein. Er gewinnt nach jedem Fehler, aber wer anfängt, kann ihn schlagen.
step-pairs = Zweierteams spielen mit 7 Edelsteinen und nehmen 1 oder 2.
    .question = Wann wusstest du zum ersten Mal, dass du verloren hast?
    .answer = Als ich bei 3 dran war, und mit etwas Nachdenken schon bei 6.
step-strip = Füllt gemeinsam den Zahlenstreifen aus, von 1 aufwärts. Drückt dann „Prüfen“.
    .question = Wie begründest du jede Markierung?
    .answer = Eine Zahl ist eine Gewinnposition, wenn ein Zug zu einer Verlustposition führt. Die Verlustpositionen sind 0, 3, 6, 9 und 12.
step-beat-hard = Die Teams suchen die sicheren Zahlen für „Nimm 1 bis 3“ und versuchen, auf „Schwer“ zu gewinnen.
    .question = Was ist dein erster Zug bei 23, und warum?
    .answer = 3 nehmen. Die Vielfachen von 4 kann man sicher übrig lassen.
step-last-loses = Ändert eine Regel: Das letzte Hölzchen verliert.
    .question = Welche Zahlen sind jetzt sicher?
    .answer = 1, 5, 9, 13 und 17. Bei 20 nimmt man 3.
step-hundred = Stellt zum Schluss eine Vermutung auf und prüft sie im Löser.
    .question = 100 Edelsteine, und man nimmt 1 bis 9: Würdest du anfangen?
    .answer = Nein. Die Vielfachen von 10 kann man sicher übrig lassen, also lässt man den Gegner anfangen.
plan-machine = Einheit: Wie eine Maschine lernt
    .about = Ab 10 Jahren. Becher und Plättchen lernen zu gewinnen, ohne dass ihnen jemand sagt, wie. Auf der Seite der Maschine kannst du Etiketten und Plättchen zum Nachbauen drucken.
step-pencils = Zweierteams spielen mit 10 Hölzchen und nehmen 1 bis 3. Das letzte verliert.
    .question = Könntest du jemandem dieses Spiel beibringen, ohne zu verraten, wie man gewinnt?
    .answer = Man lässt die Person spielen und sagt nur, wer gewonnen hat. Mehr erfährt die Maschine auch nicht.
step-meet = Die Kinder spielen am Beamer reihum gegen die Maschine. Beobachtet, welche Plättchen sie zieht, und lest vor, was sie gelernt hat.
    .question = Warum wirft sie nur das letzte Plättchen weg?
    .answer = Dieser Zug hat mit Sicherheit zur Niederlage geführt. Die früheren waren vielleicht gut.
step-train = Lasst die Maschine immer 10 Spiele auf einmal üben und beobachtet die Becher und das Diagramm.
    .question = Welche Becher ändern sich zuerst? Warum gewinnt sie auf Dauer nie mehr als die Hälfte?
    .answer = Die mit den kleinen Zahlen, denn sie lernt vom Ende aus rückwärts. Gegen perfektes Spiel kann sie nur gewinnen, wenn sie anfängt.
step-read-cups = Lasst die Maschine 100 weitere Spiele üben. Deutet gemeinsam die Becher und markiert sie dann.
    .question = Was ist das Besondere an den leeren Bechern? Versteht die Maschine das?
    .answer = Bei 1, 5 und 9 verliert man, egal was man nimmt. Die Maschine hat keine Regel im Kopf: Mit 11 Hölzchen müsste sie von vorn anfangen.
step-teachers = Die halbe Klasse lässt die Maschine mit 15 Hölzchen 100-mal gegen perfektes Spiel üben, die andere Hälfte gegen den Zufall. Vergleicht die Diagramme.
    .question = Welche Maschine gewinnt öfter? Welche hat mehr gelernt?
    .answer = Gegen den Zufall gewinnt sie öfter, aber ihre schlechten Züge werden oft nicht bestraft, also bleiben mehr davon erhalten. Was eine Maschine lernt, hängt von ihrem Training ab.

## Refusals: moves

move-game-over = Das Spiel ist vorbei.
move-no-such-pile = Diesen Haufen gibt es nicht.
move-nothing = Du musst mindestens 1 nehmen.
move-not-allowed = { $amount } ist nicht erlaubt: Du darfst { $amounts } nehmen.
move-not-enough = { $amount } ist zu viel: nur noch { $left } übrig.
move-one-pile-only = In diesem Spiel nimmst du pro Zug nur von einem Haufen.
move-whole-pile = Im ersten Zug darfst du nicht alle nehmen, sondern höchstens { $most }.
move-more-than-double = { $amount } ist zu viel: Der Zug davor war { $last }, also darfst du höchstens { $most } nehmen.
move-cannot-be-played = Zug { $number } ist nicht möglich. { $reason }

## Refusals: typed numbers, rules and names

number-empty = Das Feld ist leer. Wähle eine Zahl von { $least } bis { $most }.
number-not-whole = „{ $text }“ ist keine ganze Zahl. Wähle eine von { $least } bis { $most }.
number-too-few = { $text } ist zu wenig. Wähle eine Zahl von { $least } bis { $most }.
number-too-many = { $text } ist zu viel. Wähle eine Zahl von { $least } bis { $most }.
number-ambiguous = „{ $text }“ kann zweierlei bedeuten. Schreib eine Zahl ohne Trennzeichen, wie 1500, oder trenne mehrere mit Semikolon, wie 1; 500.
too-many-piles = { $count } Haufen sind zu viele. Erlaubt sind höchstens { $most }.
bad-range = „{ $text }“ ist kein Bereich. Schreib die kleinere Zahl zuerst, wie in 1-3.
bad-move = „{ $text }“ ist kein Zug. Schreib 3 oder bei mehreren Haufen a3.
no-amounts = Gib mindestens eine Anzahl an, die man nehmen darf.
amount-out-of-range = { $amount } ist als Anzahl nicht erlaubt. Wähle eine Zahl von 1 bis { $most }.
bad-pile-count = Ein Spiel hat 1 bis { $most } Haufen, nicht { $count }.
bad-pile-size = Ein Haufen hat 1 bis { $most } Teile, nicht { $size }.
no-first-move = Es gibt keinen erlaubten ersten Zug: Die kleinste Anzahl ist { $amount }, und so viele hat kein Haufen.
no-period-for-pile = Für diese Anzahlen wurde keine Periode gefunden, darum darf ein Haufen höchstens { $most } Teile haben.
name-too-long = Dieser Name ist zu lang. Erlaubt sind höchstens { $most } Zeichen.
names-same = Gib den beiden Spielern verschiedene Namen.

## Refusals: links

link-too-long = Dieser Link ist zu lang. Die Grenze liegt bei 64 KB.
link-no-such-page = Es gibt keine Seite namens „{ $page }“.
link-repeated = In diesem Link steht „{ $key }“ zweimal, mit verschiedenen Werten.
link-no-such-language = Hier gibt es keine Sprache namens „{ $language }“. Verwende { $codes }.
link-cut-short = Dieser Link ist abgeschnitten. Lass ihn dir noch einmal schicken und kopiere ihn ganz.
link-damaged = Dieser Link wurde unterwegs verändert. Lass ihn dir noch einmal schicken.
link-unknown-format = Diese Version von Nim kann den Link nicht lesen. Lade die Seite neu und versuch es noch einmal.
link-match-and-solo = Dieser Link verlangt ein Match und zugleich ein Spiel ohne Gegner. Für ein Match braucht es zwei.
link-match-and-away = Dieser Link verlangt ein Match mit einem Freund in der Ferne. Per Link gibt es nur einzelne Spiele.
link-match-and-moves = Dieser Link verlangt ein Match und enthält schon Züge. Ein Match beginnt vor dem ersten Zug.
link-away-and-moves = Dieser Link startet ein Spiel mit einem Freund in der Ferne und darf darum noch keine Züge enthalten.
link-bad-value = Dieser Link hat einen ungültigen Wert in „{ $key }={ $value }“. { $reason }
link-not-a-date = Gib einen Tag an, den es gibt, zum Beispiel 2027-03-14.
link-no-such-challenge = Es gibt keine Aufgabe namens „{ $id }“.
link-false-win = Diese Abgabe enthält ein Spiel, das kein echter Sieg ist, und wurde darum ausgelassen.
link-not-subtraction = Diese Seite braucht Anzahlen, die gleich bleiben, zum Beispiel 1-3 oder 1,3,4.
link-use-one-of = Verwende { $words }.

## Refusals: files and storage

file-cannot-open = Diese Datei ließ sich nicht öffnen.
file-too-large = Diese Datei ist zu groß. Die Grenze liegt bei 20 MB.
file-empty = Diese Datei ist leer.
file-not-text = Diese Datei ist kein Text in UTF-8 oder UTF-16. Wähle die JSON-Datei aus dem Export.
file-not-json = Diese Datei ist kein JSON. Wähle die JSON-Datei aus dem Export: CSV lässt sich nicht importieren.
file-not-ours = Diese Datei ist zwar JSON, aber kein Export aus Nim.
file-unreadable = Diese Datei ist nicht lesbar. { $reason }
file-not-saved = Diese Seite darf vielleicht keine Dateien speichern. Falls keine erschienen ist, kopiere den Text unten in eine eigene Datei.
file-contents = Der Text der Datei
format-newer = Die Daten stammen aus einer neueren Version von Nim (Format { $version }).
format-cut-off = Die Daten sind abgeschnitten: Das JSON endet zu früh.
format-broken = Das JSON ist in Zeile { $line } fehlerhaft.
format-bad-field = Das Feld „{ $field }“ fehlt oder ist beschädigt.
format-bad-word = Im Feld „{ $field }“ darf nicht „{ $word }“ stehen.
format-bad-id = Die ID besteht nicht aus 1 bis 40 Buchstaben, Ziffern und Bindestrichen.
format-bad-time = Die Zeitangabe ist kein Datum.
format-not-finished = Das ist kein beendetes Spiel zwischen zwei Seiten.
unreadable-game = Dein letztes Spiel war nicht lesbar. Es wurde aufbewahrt und ist im Export unter „Bilanz“ enthalten.
storage-blocked = Dieser Browser blockiert das Speichern, darum bleiben deine Spiele nicht erhalten. Du kannst trotzdem spielen und sie exportieren, bevor du gehst.
storage-full = Der Speicher dieses Browsers ist voll, darum sind deine neuesten Züge nicht gespeichert. Exportiere deine Bilanz, um alles zu behalten.
