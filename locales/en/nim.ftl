### Every sentence of the game, in English. docs/architecture.md says how to add one.
###
### Each section is named after its folder in src/. build.rs says which part of the program has each.
###
### Selectors that recur:
###   $look    gems, sticks, count (a number track, on which a move adds) or queen (who moves on a board)
###   $who     you, or other for anyone who is called by $name. That may have an article, so it starts its sentence.
###   $ending  wins or loses: what the last move does
###   $from    what a move takes from: the only pile, one of several (whose letter is $pile), or both

## platform: Lists and amounts

list-and = { $others } and { $last }
list-or = { $others } or { $last }
# Sizes in a row. Where a comma marks decimals, it cannot be all that parts two of them.
list-of-sizes = { $others }, { $last }
# A date on screen. The parts come as digits: 2027, 03 and 14.
date = { $year }-{ $month }-{ $day }
date-and-time = { $date } { $time }
amounts-range = { $low } to { $high }

## widgets: Words of the shared controls

close = Close
loading-part = Loading…
part-slow = Part of Nim is taking a long time to load.
part-failed = Part of Nim could not be loaded. Your game is safe. Check your connection.
reload = Reload the page
qr-code = QR code
qr-too-long = This link is too long for a QR code.
send-copied = The link is copied. Paste it into a message.
records-play = Play a game
show-more = Show more
paste-is-long = { $count ->
    [one] The pasted line is too long to show. Whatever you type or paste next replaces it.
   *[other] All { $count } lines are pasted, but they are too many to show. Whatever you type or paste next replaces them.
  }
worksheet-name = Name
worksheet-date = Date

## player: Deleting

delete-thing = Delete: { $thing }
delete-for-good = Delete for good
bin-bring-back = Bring back
dismiss = Dismiss
bin-holds = Deleted: { $thing }. The bin in Records keeps it for { $days } days.
bin-no-room = Not deleted: { $thing }. Storage is too full for the bin, so it could only be deleted for good.
bin-stuck = Storage is too full to bring that back. It is still in the bin.
bin-something = Something that cannot be read

## table: Fields, notices and scores

# $language is the language’s name for itself.
language-unavailable = { $language } could not be fetched, so the game goes on in this language. Check your connection, and choose it again in Settings.
amounts-any = any amount
game-under-way = { $game } · { $standing }
game-standing = { $who } · { $position }
game-between = { $one } and { $two }
game-piles-left = { $sizes } left
game-gone = The game on Play was finished or deleted in another tab, so a new one has started.
field-pile-size = Pile size
field-pile-sizes = Pile sizes
field-target = Target
field-most = { $look ->
    [count] Most to add
   *[other] Most to take
  }
field-amounts = { $look ->
    [count] Amounts to add
   *[other] Amounts to take
  }
amounts-kind = { $look ->
    [count] A move adds
   *[other] A move takes
  }
amounts-kind-up-to = Up to a limit
amounts-kind-any = Any amount
amounts-kind-listed = A list
ending-legend = The last move
ending-choice = { $ending ->
    [loses] Loses
   *[wins] Wins
  }
by-link-explained = Play these rules by sending each other links.
by-link-waiting = { $friend ->
    [unnamed] Waiting for your friend.
   *[named] Waiting for { $name }.
  }
scoreboard = Scoreboard
scoreboard-empty = No score yet. Finish a game!
level-beaten = You beat { $level }
solver = Solver
class = For teachers
column-level = Level
column-wins = Wins
column-losses = Losses
column-with-help = Wins with help
head-to-head = { $one }{"\u2003"}{ $score }{"\u2003"}{ $two }
machine-drawing = The machine is drawing a token…
file-not-saved = This page may not be allowed to save files. If none appeared, copy the text below into a file of your own.
file-contents = The file’s text
unreadable-game = Your last game could not be read. It has been kept, and Export in Records includes it.
storage-blocked = This browser blocks storage, so your games are not saved. You can still play, and export them before you leave.
storage-full = This browser’s storage is full, so your latest play is not saved. Export your records to keep everything.

## table: Players

name-you = You
name-numbered = Player { $number }
name-friend = Friend
your-name = Your name
name-sasquatch = Sasquatch
name-computer = Computer
name-machine = Machine
# The same, at the start of a sentence.
subject-numbered = Player { $number }
subject-friend = Your friend
subject-computer = The computer
subject-machine = The machine
level-easy = Easy
level-medium = Medium
level-hard = Hard
opponent-friend = Friend
opponent-solo = Solo
opponent-away = A friend far away

## table: Games. A preset's key ends in its id.

preset-gemstones = Gemstones
    .about = Deep in the forest, a pile of gems glitters on a stone tablet. You pocket a few. A branch cracks, and a very large, very hairy hand takes some too.
preset-sticks = Sticks
    .about = Sticks on the kitchen table. Whoever is stuck with the last one loses.
preset-nim-7 = Nim-7
    .about = Seven gems, one or two at a time. Small enough to work out.
preset-thai-21 = Thai 21
    .about = The 21 game that two tribes once played on television.
preset-race-to-23 = Race to 23
    .about = Add 1 to 4 to a running total, and be the one to reach 23.
preset-classic = Classic Nim
    .about = Piles of 3, 4 and 5. Take as many as you like from one.
preset-marienbad = Marienbad
    .about = Rows of 1, 3, 5 and 7, as in the 1961 film. The last stick loses.
preset-squares = Squares
    .about = Thirty gems, and you may only take a square number.
preset-fibonacci = Fibonacci Nim
    .about = Start with any number, but not all. After that, take up to double the last move.
preset-wythoff = Wythoff’s game
    .about = Take from one pile, or the same from both. On a chessboard, this is a queen on her way home.
preset-halves = Halves
    .about = Be fair: never take more than half. Whoever is stuck with the last gem loses.
custom-title = { $piles ->
    [one] { $ending ->
        [loses] Pile of { $sizes }; take { $amounts }; last loses
       *[wins] Pile of { $sizes }; take { $amounts }; last wins
      }
   *[other] { $ending ->
        [loses] Piles of { $sizes }; take { $amounts }; last loses
       *[wins] Piles of { $sizes }; take { $amounts }; last wins
      }
  }
track-title = { $ending ->
    [loses] Do not reach { $target }; add { $amounts }
   *[wins] Reach { $target }; add { $amounts }
  }

## table: The sign above the table

rule-limit = { $look ->
    [count] { $most ->
        [1] Add 1.
       *[other] Add 1 to { $most }.
      }
   *[other] { $most ->
        [1] Take 1.
       *[other] Take 1 to { $most }.
      }
  }
rule-amounts = { $look ->
    [count] Add { $amounts }.
   *[other] Take { $amounts }.
  }
rule-amounts-one-of-several = { $look ->
    [count] Add { $amounts } to one pile.
   *[other] Take { $amounts } from one pile.
  }
rule-last-piece-wins = { $look ->
    [sticks] The last stick wins.
   *[gems] The last gem wins.
  }
rule-last-piece-loses = { $look ->
    [sticks] The last stick loses.
   *[gems] The last gem loses.
  }
rule-last-move = { $ending ->
    [loses] The last move loses.
   *[wins] The last move wins.
  }
rule-target = { $ending ->
    [loses] Reaching { $target } loses.
   *[wins] Reaching { $target } wins.
  }
track-as-piles = Think of the steps still to go as a pile that each move makes smaller.
rule-solo = Play to the end.

## table: The board

gems-left = { $count ->
    [one] { $count } gem left
   *[other] { $count } gems left
  }
sticks-left = { $count ->
    [one] { $count } stick left
   *[other] { $count } sticks left
  }
total-so-far = Total { $total } of { $target }
board = Board: { $count }
board-of-piles = Board: { $count }, in piles of { $sizes }
pile-button = Pile { $pile }: { $size }
both-button = Both
both-piles = Both piles
score = { $one } : { $two }
against = against
badge-review = Review
badge-practice = Practice
badge-with-help = With help

## table: Controls

controls = Controls
move-button = { $look ->
    [queen] { $count ->
        [1] Take 1 step
       *[other] Take { $amount } steps
      }
    [count] Add { $amount }
   *[other] Take { $amount }
  }
move-button-blank = { $look ->
    [queen] Take steps
    [count] Add
   *[other] Take
  }
amount = Amount
fewer = Fewer
more = More
go-first = I’ll go first
go-second = I’ll go second
hint = Hint
undo = Undo
redo = Redo
hints-off = Hints off
why = Why?
answer = Answer
show-answer = Show the answer
play-on = Play on
play-on-from-here = Play on from here
done = Done
review = Review
back-to-review = Back to review
retry-move = Retry move { $number }
try-again = Try again
rematch = Rematch
swap-starter = Swap who starts
see-mistake = See my mistake
names-keep-score = Each pair of names has its own score.
previous-move = Previous move
next-move = Next move
moves-shown = Moves shown
holds-the-win = { $name } winning

## table: The status line

who-should-start = Think first. Who should start?
won-toss = { $who ->
    [you] You won the toss.
   *[other] { $name } won the toss.
  }
turn = { $who ->
    [you] Your turn.
   *[other] { $name }’s turn.
  }
thinking = { $name } is thinking…
choose-pile = Choose a pile, then an amount.
choose-square = Touch a dot, or choose an arrow and a number.
took = { $who ->
    [you] { $from ->
        [one] You took { $amount } from pile { $pile }, leaving { $left }.
        [both] You took { $amount } from both piles, leaving { $left }.
       *[only] You took { $amount }, leaving { $left }.
      }
   *[other] { $from ->
        [one] { $name } took { $amount } from pile { $pile }, leaving { $left }.
        [both] { $name } took { $amount } from both piles, leaving { $left }.
       *[only] { $name } took { $amount }, leaving { $left }.
      }
  }
added = { $who ->
    [you] { $from ->
        [one] You added { $amount } to pile { $pile }, making { $total }.
        [both] You added { $amount } to both piles, making { $total }.
       *[only] You added { $amount }, making { $total }.
      }
   *[other] { $from ->
        [one] { $name } added { $amount } to pile { $pile }, making { $total }.
        [both] { $name } added { $amount } to both piles, making { $total }.
       *[only] { $name } added { $amount }, making { $total }.
      }
  }

## table: Picking pieces

pick-press = { $look ->
    [queen] Now press the gold button.
    [count] Now press Add { $amount }.
   *[other] Now press Take { $amount }.
  }
pick-press-or-more = { $look ->
    [count] Press Add { $amount }, or choose another number.
   *[other] Press Take { $amount }, or pick more.
  }
pick-more = Pick some more: a move is { $amounts }.
pick-at-most = { $most } is the most you can take. Touch one again to put it back.
pick-no-move = That pile is too small to take from.

## table: Sasquatch. He never says anything about how to play.

quip-beaten = { $which ->
    [0] “Hrmph. I had a pine cone in my eye.”
    [1] “My gems! My lovely, shiny gems!”
    [2] “Well played, small person.”
   *[3] “Nobody tell the squirrels.”
  }
quip-victorious = { $which ->
    [0] “Shiny! Want another go?”
    [1] “Big feet, big brain.”
    [2] “These will look nice in my cave.”
   *[3] “That was fun. Again, again!”
  }

## table: The end of a game

made-last-move = { $who ->
    [you] You made the last move.
   *[other] { $name } made the last move.
  }
reached-target = { $who ->
    [you] You reached { $target }.
   *[other] { $name } reached { $target }.
  }
took-last-gems = { $who ->
    [you] { $count ->
        [one] You took the last gem.
       *[other] You took the last { $count } gems.
      }
   *[other] { $count ->
        [one] { $name } took the last gem.
       *[other] { $name } took the last { $count } gems.
      }
  }
took-last-sticks = { $who ->
    [you] { $count ->
        [one] You took the last stick.
       *[other] You took the last { $count } sticks.
      }
   *[other] { $count ->
        [one] { $name } took the last stick.
       *[other] { $name } took the last { $count } sticks.
      }
  }
wins = { $who ->
    [you] You win!
   *[other] { $name } wins!
  }
game-over = Game over.
held-the-win = You made no mistake.
never-had-a-win = { $who ->
    [you] You never had a winning move.
   *[other] { $name } never had a winning move.
  }
lost-at-once = { $who ->
    [you] You could have won, but move 1 was a mistake.
   *[other] { $name } could have won, but move 1 was a mistake.
  }
winning-until = { $who ->
    [you] You were winning until move { $number } of { $all }.
   *[other] { $name } was winning until move { $number } of { $all }.
  }
last-chance = { $who ->
    [you] Your last chance to win was move { $number } of { $all }.
   *[other] { $name }’s last chance to win was move { $number } of { $all }.
  }
never-moved = It does not count, as you never moved.
counts-with-help = This game counts as a win with help.

## table: Review and retry

review-start = The start.
could-force-a-win = { $who ->
    [you] You could force a win from here.
   *[other] { $name } could force a win from here.
  }
review-move = Move { $number }: { $what_happened }
verdict-explained = { $verdict ->
    [set-up] That only set the position up.
    [good] Good: it kept the win.
    [mistake] A mistake: now the other player can win.
   *[no-win] No winning move existed.
  }
retry-asking = { $who ->
    [you] Back at move { $number }. Can you find a better one?
   *[other] Back at move { $number }. { $name } is to move. Can you find a better one?
  }
retry-found = Yes!
retry-keeps-win = { $look ->
    [queen] Moving to { $square } keeps the win.
    [count] { $from ->
        [one] Adding { $amount } to pile { $pile } keeps the win.
        [both] Adding { $amount } to both piles keeps the win.
       *[only] Adding { $amount } keeps the win.
      }
   *[other] { $from ->
        [one] Taking { $amount } from pile { $pile } keeps the win.
        [both] Taking { $amount } from both piles keeps the win.
       *[only] Taking { $amount } keeps the win.
      }
  }
retry-loses = { $look ->
    [queen] Moving to { $square } loses.
    [count] { $from ->
        [one] Adding { $amount } to pile { $pile } loses.
        [both] Adding { $amount } to both piles loses.
       *[only] Adding { $amount } loses.
      }
   *[other] { $from ->
        [one] Taking { $amount } from pile { $pile } loses.
        [both] Taking { $amount } from both piles loses.
       *[only] Taking { $amount } loses.
      }
  }
retry-answer = { $look ->
    [queen] { $name } answers with a move to { $square }.
    [count] { $from ->
        [one] { $name } answers with { $amount } to pile { $pile }.
        [both] { $name } answers with { $amount } to both piles.
       *[only] { $name } answers with { $amount }.
      }
   *[other] { $from ->
        [one] { $name } answers with { $amount } from pile { $pile }.
        [both] { $name } answers with { $amount } from both piles.
       *[only] { $name } answers with { $amount }.
      }
  }
retry-was-last = It is the last move.
retry-then-over = That ends the game.
retry-then-lost = No move wins from there.

## table: The list of moves

moves = Moves
history = History
no-moves = No moves yet.
history-took = { $from ->
    [one] { $number }. { $name } took { $amount } from pile { $pile }, { $left } left
    [both] { $number }. { $name } took { $amount } from both piles, { $left } left
   *[only] { $number }. { $name } took { $amount }, { $left } left
  }
history-added = { $from ->
    [one] { $number }. { $name } added { $amount } to pile { $pile }, total { $total }
    [both] { $number }. { $name } added { $amount } to both piles, total { $total }
   *[only] { $number }. { $name } added { $amount }, total { $total }
  }
verdict = { $verdict ->
    [good] Good
    [mistake] Mistake
   *[no-win] No winning move
  }

## table, later: Hints

tell-me-more = Tell me more
open-in-solver = { $look ->
    [queen] Solve as piles
    [count] Solve as piles
   *[other] Open in the solver
  }
hint-step = Hint { $step } of { $steps }: { $hint }
suppose-you-start = Suppose you go first.
hint-go-second = Go second: whoever starts here cannot force a win.
you-can-win = You can win from here.
question-track = Think backwards from the finish. Which totals would you hate to start from?
question-one-pile = { $ending ->
    [loses] What must you leave so that the other player is stuck with the last move? And just before that?
   *[wins] Think about the very end. Which small pile would you hate to be handed?
  }
question-two-piles = Is there a way to leave the piles so that you have an answer to every move?
question-more-piles = Which small sets of piles would you hate to be handed? Can you leave one like that?
hint-leave = { $look ->
    [sticks] { $count ->
        [one] Try to leave { $count } stick.
       *[other] Try to leave { $count } sticks.
      }
   *[gems] { $count ->
        [one] Try to leave { $count } gem.
       *[other] Try to leave { $count } gems.
      }
  }
hint-leave-in-pile = { $look ->
    [sticks] { $count ->
        [one] Try to leave { $count } stick in pile { $pile }.
       *[other] Try to leave { $count } sticks in pile { $pile }.
      }
   *[gems] { $count ->
        [one] Try to leave { $count } gem in pile { $pile }.
       *[other] Try to leave { $count } gems in pile { $pile }.
      }
  }
hint-leave-in-both = Try to leave piles of { $sizes }.
hint-total = { $from ->
    [one] Bring the total in pile { $pile } to { $total }.
    [both] Bring the totals to { $total }.
   *[only] Bring the total to { $total }.
  }
hint-move = { $look ->
    [count] { $from ->
        [one] Add { $amount } to pile { $pile }.
        [both] Add { $amount } to both piles.
       *[only] Add { $amount }.
      }
   *[other] { $from ->
        [one] Take { $amount } from pile { $pile }.
        [both] Take { $amount } from both piles.
       *[only] Take { $amount }.
      }
  }
hint-no-winning-move = There is no winning move here. What makes this such a bad spot?
hint-nothing-safe = Nothing safe is in reach: every move hands the other player a win.
hint-undo = Earlier you could still win. Undo takes you back.
hint-after-a-slip = No move works yet. If the other player slips, here is how to win.
hint-hope-for-a-slip = No move wins against perfect play. When you have a choice, a small move leaves more room for a slip.

## table, later: Methods: how to win under some rules

track-method = Always land on a safe total.
track-safe-totals = { $count ->
    [one] The safe total is { $totals }.
   *[other] The safe totals are { $totals }.
  }
track-next-totals = { $count ->
    [one] The next one is { $totals }.
   *[other] The next ones are { $totals }.
  }
track-apart = They lie { $size } apart, so whatever the other player adds, you can land on the next.
track-work-back = Work back from the finish: no move leads from one safe total to another.
track-reaches-safe = From { $total }, whoever moves now can add { $amount }, land on { $safe } and win.
track-is-safe = { $total } is a safe total. No move lands on another, so whoever moves now loses.
method-groups = { $look ->
    [count] Put the steps still to go in groups of { $size }, and leave only full groups.
    [sticks] Put the sticks in groups of { $size }, and leave only full groups.
   *[gems] Put the gems in groups of { $size }, and leave only full groups.
  }
method-last-aside = { $look ->
    [count] Set the last step aside.
    [sticks] Set the last stick aside.
   *[gems] Set the last gem aside.
  }
method-groups-of-the-rest = Put the rest in groups of { $size }, and leave only full groups.
method-finish-groups = When the other player starts a group, you can always finish it.
method-whole-pile = { $look ->
    [count] With one pile and no limit, add it all.
   *[other] With one pile and no limit, take it all.
  }
method-leave-one = { $look ->
    [count] With one pile and no limit, leave just one step.
    [sticks] With one pile and no limit, leave just one stick.
   *[gems] With one pile and no limit, leave just one gem.
  }
method-work-up = { $ending ->
    [loses] Work up from the smallest pile. One with no move left is not safe to leave, because you made the last move. Any other is safe if no move from it leaves a safe one. Always leave a safe pile: whoever is handed it loses.
   *[wins] Work up from the smallest pile. A pile is safe to leave if no move from it leaves another safe one. Always leave a safe pile: whoever is handed it loses.
  }
method-safe-sizes = { $count ->
    [one] Here the safe size is { $sizes }.
   *[other] Here the safe sizes are { $sizes }.
  }
method-safe-within-reach = { $count ->
    [one] One move from here, { $sizes } is safe.
   *[other] One move from here, { $sizes } are safe.
  }
method-mirror = Make the two piles equal. Then copy every move in the other pile.
method-worth-left-over = A pile is worth what is left over after making groups of { $size }.
method-worth-out-of-reach = A pile is worth the smallest number, from 0, that none of the piles it can shrink to in one move is worth.
method-split-piles = Split each pile into bundles of 1, 2, 4, 8 and so on, biggest first.
method-split-worths = Split each pile’s worth into bundles of 1, 2, 4, 8 and so on, biggest first.
method-pair-up = Move so that every bundle has a partner of its size.
method-switch = Near the end it switches: when no pile would have more than 1, leave an odd number of 1s.
method-switch-worths = Near the end it switches: when no pile would be worth more than 1, leave an odd number that are worth 1.

## table, later: Why?

why-whose-move = { $who ->
    [you] Here it is your move.
   *[other] { $name } is to move here.
  }
why-a-mistake = { $who ->
    [you] Here is why that was a mistake. It is now your move.
   *[other] Here is why that was a mistake. { $name } is now to move.
  }
show-pattern = Show me the secret
why-can-take = { $who ->
    [you] You can take { $amount } and leave { $left }.
   *[other] { $name } can take { $amount } and leave { $left }.
  }
why-can-add = { $who ->
    [you] You can add { $amount } and land on { $total }.
   *[other] { $name } can add { $amount } and land on { $total }.
  }
why-can-move = { $who ->
    [you] You can move the queen to { $square }.
   *[other] { $name } can move the queen to { $square }.
  }
why-can-leave = { $look ->
    [count] { $who ->
        [you] You can leave { $sizes } to go.
       *[other] { $name } can leave { $sizes } to go.
      }
   *[other] { $who ->
        [you] You can leave piles of { $sizes }.
       *[other] { $name } can leave piles of { $sizes }.
      }
  }
why-forced = From there, only the losing last move is left.
why-finishes = { $who ->
    [you] Whatever move comes next, you can then win at once.
   *[other] { $name } can then win at once, whatever move comes next.
  }
why-has-answers = { $who ->
    [you] Whatever move comes next, you can still win.
   *[other] { $name } can still win, whatever move comes next.
  }
why-game-over = { $ending ->
    [loses] No move is left. The player who moved last has lost.
   *[wins] No move is left. The player who moved last has won.
  }
why-whole-pile = Whoever moves now can do that, and win.
why-just-one = There is just one already, so whoever moves now loses.
why-only-the-last = { $look ->
    [count] Only the last step is left, so whoever moves now loses.
    [sticks] Only the last stick is left, so whoever moves now loses.
   *[gems] Only the last gem is left, so whoever moves now loses.
  }
# $groups is $count in digits, which stay exact up to 10^18.
why-full-groups = { $count ->
    [one] Here that makes { $groups } full group and nothing left over.
   *[other] Here that makes { $groups } full groups and nothing left over.
  }
why-groups-and-left-over = { $count ->
    [0] Here there are too few for a group.
    [one] Here that makes { $groups } full group and { $remainder } left over.
   *[other] Here that makes { $groups } full groups and { $remainder } left over.
  }
why-never-gets-the-last = { $look ->
    [count] Whoever moves now must start a group, and never gets the last step.
    [sticks] Whoever moves now must start a group, and never gets the last stick.
   *[gems] Whoever moves now must start a group, and never gets the last gem.
  }
why-stuck-with-the-last = { $look ->
    [count] Whoever moves now must start a group, and is stuck with the last step.
    [sticks] Whoever moves now must start a group, and is stuck with the last stick.
   *[gems] Whoever moves now must start a group, and is stuck with the last gem.
  }
why-take-left-over = { $look ->
    [count] Whoever moves now can add { $remainder } and win.
   *[other] Whoever moves now can take { $remainder } and win.
  }
why-reaches-safe = { $look ->
    [count] From { $size }, whoever moves now can win: adding { $amount } leaves { $left }, which is safe to leave.
   *[other] From { $size }, whoever moves now can win: taking { $amount } leaves { $left }, which is safe to leave.
  }
why-reaches-no-safe = From { $size }, whoever moves now loses: no move leaves a safe pile.
why-only-ones = { $by ->
    [size] The switch has come: no pile has more than 1. The number of 1s is { $ones }.
   *[worth] The switch has come: no pile is worth more than 1. The number of 1s is { $ones }.
  }
why-ones-odd = That is odd, so whoever moves now loses.
why-ones-even = That is even, so whoever moves now can win.
why-time-to-switch = { $by ->
    [size] Time for the switch: just one pile has more than 1. Whoever moves now can win by shrinking it so that an odd number of 1s is left.
   *[worth] Time for the switch: just one pile is worth more than 1. Whoever moves now can win by shrinking it so that an odd number of 1s is left.
  }
why-no-bundles = Every pile is worth 0, so there is no bundle. Whoever moves now must make one, and the other player can always answer it.
why-all-paired = Every bundle has a partner. Whoever moves now must break a pair, and the other player can always mend it.
why-unpaired = { $count ->
    [one] A bundle of { $bundles } has no partner. Whoever moves now can pair everything up and win.
   *[other] Bundles of { $bundles } have no partner. Whoever moves now can pair everything up and win.
  }
pile-repeats = The pattern repeats every { $period }, and { $size } = { $like } + { $rounds } × { $period }. So a pile of { $size } is like a pile of { $like }.
picture-tiles = The numbers in gold circles are safe. The frame is around { $here }.
why-advised = { $look ->
    [count] { $from ->
        [both] The move: add { $amount } to both piles, leaving { $left } to go.
       *[one] The move: add { $amount } to pile { $pile }, leaving { $left } to go.
      }
   *[other] { $from ->
        [both] The move: take { $amount } from both piles, leaving { $left }.
       *[one] The move: take { $amount } from pile { $pile }, leaving { $left }.
      }
  }
picture-the-last = the last
picture-many-groups = { $groups } groups of { $size }
picture-left-over = { $remainder } left over
picture-pile = { $look ->
    [count] { $pile }: { $size } to go
   *[other] { $pile }: { $size }
  }
picture-pile-worth = { $look ->
    [count] { $pile }: { $size } to go, worth { $worth }
   *[other] { $pile }: { $size }, worth { $worth }
  }
picture-paired = Paired?
yes = yes
no = no
letter-win = W
letter-loss = L

## table: Fibonacci Nim

fibonacci-name = Fibonacci
fibonacci-title = Fibonacci Nim, pile of { $size }
fibonacci-rule = The reply can be up to double.
fibonacci-rule-at-the-end = { $look ->
    [count] Add up to double the last move.
   *[other] Take up to double the last move.
  }
fibonacci-question = A big move lets the other player finish. Which piles would you hate to be handed after a small one?
fibonacci-method = { $look ->
    [count] Split the pile into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), biggest first. Add the smallest part, or the smallest few. Double your move must fall short of any part that is left.
   *[other] Split the pile into Fibonacci numbers (1, 2, 3, 5, 8, 13 and so on), biggest first. Take the smallest part, or the smallest few. Double your move must fall short of any part that is left.
  }
fibonacci-sum = { $count ->
    [1] { $size } is a Fibonacci number, so it is a single part.
   *[other] Here { $size } = { $sum }.
  }
fibonacci-in-reach = { $look ->
    [count] Whoever moves now can add { $amount } and win, because double that falls short of { $next }.
   *[other] Whoever moves now can take { $amount } and win, because double that falls short of { $next }.
  }
fibonacci-all = { $look ->
    [count] Whoever moves now can add { $amount }, and win at once.
   *[other] Whoever moves now can take the whole pile of { $amount }, and win at once.
  }
fibonacci-out-of-reach = The limit is { $most }, so { $smallest } is out of reach, and whoever moves now loses.
fibonacci-one-pile = Fibonacci Nim needs one pile, not { $count }.
fibonacci-too-small = Fibonacci Nim needs a pile of at least 2, since the first move cannot take them all.
fibonacci-last-loses = In Fibonacci Nim the last piece wins. If it lost, the first move would decide the game: take all but one.

## table: Wythoff’s game

wythoff-name = Wythoff
wythoff-title = { $ending ->
    [loses] Wythoff’s game, piles of { $a } and { $b }; last loses
   *[wins] Wythoff’s game, piles of { $a } and { $b }; last wins
  }
wythoff-rule = { $look ->
    [queen] Move the queen left, down or diagonally.
    [count] Add to one pile, or the same to both.
   *[other] Take from one pile, or the same from both.
  }
wythoff-question = { $look ->
    [queen] Work back from the castle. Which squares would you hate to start from?
   *[other] Work back from the end. Which pair of small piles would you hate to be handed?
  }
wythoff-method = { $look ->
    [queen] Always land on a safe square: { $pairs }, or one of those the other way round. No move leads from one to another.
   *[other] Always leave a safe pair, either way round: { $pairs }. Each further pair starts with the smallest number not yet used, and its gap is one wider.
  }
wythoff-reaches-safe = { $look ->
    [queen] From { $here }, whoever moves now can reach the safe square { $safe }, and win.
   *[other] From { $here }, whoever moves now can reach the safe pair { $safe }, and win.
  }
wythoff-is-safe = { $look ->
    [queen] { $here } is a safe square. No move leads to another, so whoever moves now loses.
   *[other] { $here } is a safe pair. No move leads to another, so whoever moves now loses.
  }
wythoff-safe-squares = { $look ->
    [queen] The safe squares are gold. The first number counts across, and the second upwards.
   *[other] The safe squares lie along two lines. Pile A counts across, and pile B upwards.
  }
wythoff-two-piles = Wythoff’s game needs two piles, such as 8, 6. This has { $count }.
pair = ({ $a }, { $b })
queen-ending = { $ending ->
    [loses] Reaching the castle loses.
   *[wins] Reaching the castle wins.
  }
queen-starts = The queen starts on { $square }.
queen-on = Queen on { $square }
queen-way = { $way ->
    [left] Pile A: left
    [down] Pile B: down
   *[diagonal] Both piles: diagonally
  }
queen-moved = { $who ->
    [you] You moved the queen to { $square }.
   *[other] { $name } moved the queen to { $square }.
  }
queen-home = { $who ->
    [you] You reached the castle.
   *[other] { $name } reached the castle.
  }
queen-history = { $number }. { $name } moved to { $square }
queen-hint-square = Try to land on { $square }.
queen-hint-move = { $way ->
    [left] Move her { $count } to the left.
    [down] Move her { $count } down.
   *[diagonal] Move her { $count } diagonally.
  }
queen-board = The queen’s board. Left and down arrows pick a square, and Enter plays it.

## table: Halves

halves-name = Up to half
halves-title = { $ending ->
    [loses] Halves, pile of { $size }; last loses
   *[wins] Halves, pile of { $size }; last wins
  }
halves-rule = { $look ->
    [count] At most half of the rest.
   *[other] Half at most.
  }
halves-rule-at-the-end = { $look ->
    [count] Add up to half of what is left, or the last step.
   *[other] Take up to half of the pile, or the very last one.
  }
halves-question = Think about the very end. Which small pile would you hate to be handed? Then try bigger ones.
halves-method = { $ending ->
    [loses] Always leave a safe pile. The first are { $sizes }: each is double the one before, plus 1.
   *[wins] Always leave a safe pile. The first are { $sizes }: after 2, each is double the one before, plus 1.
  }
halves-reason = From a safe pile, half is just too few to reach the one below.
halves-out-of-reach = From { $size }, every move leaves at least { $least }. So { $safe } is out of reach, and whoever moves now loses.
halves-one-pile = Halves needs one pile, not { $count }.

## table: The setup form

setup-against = Play against
setup-start = Start
setup-name = Name of Player { $number }
setup-starter = Who starts
solo-explained = You make every move. Nobody wins, and nothing is recorded.
setup-coin = Coin toss
setup-more = More rules, opponent, match
summary-pile = One pile of { $size }.
summary-piles = Piles of { $sizes }.
summary-level = The level is { $level }.
summary-starts = { $who ->
    [you] You start.
   *[other] { $name } starts.
  }
summary-coin = A coin toss decides who starts.
summary-match = { $count ->
    [one] One win takes the match.
   *[other] The first to win { $count } games takes the match.
  }
setup-piles = Piles
setup-one-pile = One
setup-several-piles = Several
setup-pieces = Pieces
look = { $look ->
    [count] Number track
    [sticks] Sticks
   *[gems] Gems
  }

## table: Matches

next-game = Next game
match-legend = Match
match-none = One game
match-first-to = First to { $wins }
match-vary = Change the pile size as the match goes on
match-game = Game { $number }.
match-tied = It is { $score } in the match.
match-leads = { $who ->
    [you] You lead { $score }.
   *[other] { $name } leads { $score }.
  }
match-won = { $who ->
    [you] You win the match { $score }!
   *[other] { $name } wins the match { $score }!
  }

## table: Refusals: moves

move-game-over = The game is over.
move-no-such-pile = There is no such pile.
move-nothing = A move must be at least 1.
move-not-allowed = { $amount } is not allowed: a move is { $amounts }.
move-not-enough = { $amount } is too many: only { $left } left.
move-over-limit = { $amount } is too many: the most now is { $most }.
move-one-pile-only = In this game a move takes from one pile only.
move-whole-pile = The first move cannot take them all. The most is { $most }.
move-more-than-double = { $amount } is too many: the last move was { $last }, so the most is { $most }.
move-cannot-be-played = Move { $number } cannot be played. { $reason }

## table: Refusals: typed numbers, rules and names

number-empty = This is empty. Choose from { $least } to { $most }.
number-not-whole = “{ $text }” is not a whole number. Choose from { $least } to { $most }.
number-too-few = { $text } is too few. Choose from { $least } to { $most }.
number-too-many = { $text } is too many. Choose from { $least } to { $most }.
number-ambiguous = “{ $text }” can be read in two ways. Write one number without gaps, as in 1500, or put semicolons between several, as in 1; 500.
too-many-piles = { $count } piles are too many. The most is { $most }.
bad-range = “{ $text }” is not a range. Write the smaller number first, as in 1-3.
bad-move = “{ $text }” is not a move. Write 3, or with several piles a3.
no-amounts = Name at least one amount to take.
amount-out-of-range = { $amount } cannot be an amount. Choose from 1 to { $most }.
bad-pile-count = A game has 1 to { $most } piles, not { $count }.
bad-pile-size = A pile has 1 to { $most } pieces, not { $size }.
no-first-move = There is no legal first move: the smallest amount is { $amount }, and no pile has that many.
no-period-for-pile = No period was found for these amounts, so a pile has at most { $most } pieces.
name-too-long = This name is too long. The most is { $most } characters.
names-same = Give the two players different names.

## table: Refusals: links

link-too-long = This link is too long. The limit is 64 KB.
link-no-such-page = There is no page called “{ $page }”.
link-newer-release = A newer version of Nim is ready, and may know this link.
open-in-newer-release = Open it in the newer version
link-repeated = This link gives “{ $key }” twice, with different values.
link-no-such-language = There is no language called “{ $language }” here. Use { $codes }.
link-cut-short = This link was cut short. Ask for it again, and copy all of it.
link-damaged = This link was changed on its way here. Ask for it again.
link-unknown-format = This link is not one that this version of Nim can read. Reload the page, and try it again.
link-match-and-solo = This link asks for a match and for solo play. A match needs two players.
link-match-and-away = This link asks for a match with a friend far away. A game by link is a single game.
link-match-and-moves = This link asks for a match and has moves. A match begins before the first move.
link-away-and-moves = This link starts a game with a friend far away, so it cannot have moves yet.
link-bad-value = This link has a bad value in “{ $key }={ $value }”. { $reason }
link-not-a-date = Write a day that exists, as in 2027-03-14.
link-false-win = This hand-in has a game that is not a real win, so it was left out.
link-not-subtraction = This page needs amounts that stay the same, such as 1-3 or 1,3,4.
link-use-one-of = Use { $words }.

## play: After a game, and the tools

try-level = Try { $level }
try-rules = Try { $game }
learn-to-win = Learn to win
names = Names
change = Change rules
more-games = More games
far-away = Far away
match-title = Play a match
match-explained = A match is several games. You take turns to start.
new-game = New game
last-game = Last game
bring-back = Bring back last game
setup-opponent = Opponent
setup-game = Game
new-match = New match
daily = Daily puzzle

## play: Sharing

share = Share
share-explained = A link opens the same game for anyone. It holds no names.
share-setup = Send these rules
share-game = Send with the moves
add-to-set-work = Add to set work
share-link = Link
share-by-hand = Copy the link below.

## games: The gallery, and the games under way

carry-on = Carry on
choose-a-game = Choose a game
make-your-own = Make your own

## correspondence: Games by link. $friend is named if they typed a $name, and otherwise unnamed.

by-link-title = { $friend ->
    [unnamed] A game by link
   *[named] A game with { $name }
  }
by-link-own-move = { $friend ->
    [unnamed] It is your move.
   *[named] It is your move against { $name }.
  }
waits-friend = { $friend ->
    [unnamed] Your friend is waiting for your move.
   *[named] { $name } is waiting for your move.
  }
by-link-unsent = { $friend ->
    [unnamed] Send the link to your friend.
   *[named] Send the link to { $name }.
  }
by-link-next-move = Make your move. Then you get a link to send to your friend.
by-link-next-send = Now send the link. Your friend opens it, moves, and sends one back.
by-link-next-send-result = Send this last link, so that your friend sees how it ended.
by-link-next-wait = When your friend sends a link back, open it to go on.
by-link-next-nothing = The game is over, and it is in your records.
by-link-next-say-side = This game is over. Say which side you were, and it goes into your records.
by-link-own-link = This is my own link
by-link-friends-link = No, my friend sent it
by-link-i-won = I was { $name }, and won
by-link-i-lost = I was { $name }, and lost
by-link-message = Nim: { $news }
by-link-your-friend = Your friend
by-link-invites = { $name } invites you to a game.
by-link-your-move = It is your move.
by-link-send = Send your move
by-link-send-invitation = Send the invitation
by-link-name-tool = Name
by-link-name-note = You can leave it empty. A name is remembered, and travels in your links to friends.
by-link-leave = Leave
by-link-old-link = That was an old link. The game has gone on, and this is the latest position.
by-link-moves-from-elsewhere = That link has moves for your side that were not made in this browser. If you did not make them elsewhere, ask your friend.
by-link-differs-at = That link has a different move { $number } from the one that this browser saw. Nothing was changed: this is the game as it stood.
by-link-differs = That link has a different start from the game that this browser saw. Nothing was changed: this is the game as it stood.

## puzzles: The daily puzzle

daily-open = Play today’s puzzle
daily-title = Daily puzzle, { $date }
daily-practice-title = Practice: the puzzle of { $date }
daily-practice = It does not count towards your streak.
daily-counts-for = This game counts for { $date }. Today’s puzzle comes after it.
daily-task = You start, and you can win. No hints!
daily-tries = Tries so far: { $count }.
daily-won = { $count ->
    [one] Won on the first try.
   *[other] Won in { $count } tries.
  }
daily-streak = { $count ->
    [one] Streak: { $count } day.
   *[other] Streak: { $count } days.
  }
daily-come-back = That is today’s puzzle solved. A new one comes tomorrow.
daily-now-from-the-start = That was practice. Now win it from the start!
daily-share = Share my result
daily-result = { $count ->
    [one] I won the Nim puzzle of { $date } on the first try.
   *[other] I won the Nim puzzle of { $date } in { $count } tries.
  }
waits-daily = { $count ->
    [0] Today’s puzzle is waiting.
    [one] Today’s puzzle is waiting. Streak: { $count } day.
   *[other] Today’s puzzle is waiting. Streak: { $count } days.
  }
daily-streak-short = Streak: { $count }
daily-is-won = Today’s is solved
daily-is-open = Today’s is waiting
daily-week = The last seven days
today = Today
weekday = { $day ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
  }
daily-day = { $result ->
    [won] { $name }, { $date }: won
    [practised] { $name }, { $date }: won as practice
   *[open] { $name }, { $date }: open
  }
more-puzzles = More puzzles
puzzles = Endless puzzles
puzzle-level = Level { $level }
best-run = Best run: { $count }
waits-puzzle = A puzzle of level { $level } is waiting.
puzzle-title = Level { $level } puzzle
puzzle-first = Every puzzle can be won. Win without help to go up!
puzzle-same-rules = The rules are the same. Can you find the way to win?
puzzle-new-rules = { $count ->
    [one] New rule! { $rules }
   *[other] New rules! { $rules }
  }
puzzle-up = Up to level { $level }!
puzzle-down = Back to level { $level }.
puzzle-top = You are at the top level!
puzzle-with-help = You had help, so your level stays.
puzzle-practice = That was practice, so your level stays.
puzzle-best-run = { $count } in a row is your best run.
puzzle-run = That makes { $count } in a row.
next-puzzle = Next puzzle
puzzles-explained = Every puzzle can be won. A win without help takes you up, and a loss takes you down. Your best run so far is { $best }.

## learn: The number strip

bin-marks = The number strip’s marks ({ $game })
strip = The number strip
strip-open = Number strip
strip-instructions = Each number is how many are left on your turn. Can you force a win? Mark each number W for a win or L for a loss. At 0 the game is over, so that one is done. Work up from there.
strip-count-instructions = Each number is a total. If you land on it, can you be sure to win? Give each safe total a star, and each other one a cross. At { $target } the game is over, so that one is done. Work back from there.
strip-taps = { $look ->
    [count] Tap once for a star, twice for a cross.
   *[other] Tap once for W, twice for L.
  }
strip-winning = { $look ->
    [count] { $size }: not safe
   *[other] { $size }: winning
  }
strip-losing = { $look ->
    [count] { $size }: safe
   *[other] { $size }: losing
  }
strip-unmarked = { $size }: not marked
strip-check = Check
strip-clear = Clear
strip-print = Print
worksheet-with-answers = Print an answer sheet too
worksheet-answers = Answer sheet
strip-back = Back to Learn
strip-back-to-game = Back to the game
strip-way = Which way
strip-way-choice = { $look ->
    [count] Count up
   *[other] Take away
  }
strip-count-no-move-fits = No move fits from there, so the game is over, just as it is at the target.
strip-count-unsafe = If you land there, the other player adds { $amount } and lands on { $total }, which is safe for them.
strip-count-safe = If you land there, the other player can only reach { $totals }, where they are not safe.
row-length = { $count } in a row
row-shorter = Shorter rows
row-longer = Longer rows
track-look = Look for a pattern
track-look-explained = Tap the totals that you would like to land on. Your stars will be here again after the next game.
change-the-rules = Change the rules
strip-limits = { $look ->
    [count] The strip shows the last { $most } steps at most. Each target and set of rules keeps its own marks.
   *[other] The strip shows sizes up to { $most }. Each set of rules keeps its own marks.
  }
strip-one-pile = The number strip is for one pile, so it shows the largest.
strip-look-again = Look again at { $size }.
strip-no-move-fits = No move fits, so the game is over, just as it is at 0.
strip-wins-by-taking = Take { $amount } and you leave { $left }, where the other player loses.
strip-every-move-loses = Wherever you go, the other player wins from there: { $moves }.
strip-move = taking { $amount } leaves { $left }
strip-so-far = Nothing is wrong so far. Next, think about { $size }.
strip-right = { $look ->
    [count] All right! The safe totals are { $sizes }. What pattern do you see? Try other lengths of row.
   *[other] All right! The losing sizes are { $sizes }. Those are the safe numbers to leave. What pattern do you see?
  }
machine-open = Machine
set-work-open = Go to your set work
back-to-set-work = Back to your set work
link-no-such-challenge = There is no challenge called “{ $id }”.

## learn: The map

map-start = Start: { $title }
map-next = Next: { $title }
map-complete = Every star! On to the puzzles
map-ideas = What you have found out
place-clearing = The clearing
place-river = The river
place-cave = The crystal cave
place-summit = The summit
place-field = The sunflower field
place-castle = The queen’s castle
place-orchard = The orchard
place-finished = (finished)
place-just-finished = { $place ->
    [clearing] You have finished the clearing!
    [river] You have finished the river!
    [cave] You have finished the crystal cave!
    [summit] You have finished the summit!
    [field] You have finished the sunflower field!
    [orchard] You have finished the orchard!
   *[castle] You have finished the queen’s castle!
  }
stars = Stars
stars-of = { $count } of { $all }
stars-label = { $count } of { $all } stars
stars-explained = A win earns one star. A win without help earns two, and three of those in a row earn all three.
challenges-won = { $count ->
    [one] { $count } challenge won
   *[other] { $count } challenges won
  }
wins-to-last-star = { $count ->
    [one] The third star needs one more win in a row.
   *[other] The third star needs { $count } more wins in a row.
  }
last-star-won = Three in a row: that is every star!
next-star = Next star
show-bundles = Bundles
waits-challenge = Your next challenge: { $title }
won-with-help = Won with help
won-alone = Won on your own
tried = Tried
won-before-moves-were-kept = You won this before the moves were kept. Win it once more to hand it in.
challenge-won-in-secret = How did you do it? Can you put it into words?
numbered-challenge = { $number }. { $title }
run-so-far = { $title }: { $won } of { $needed } in a row
next-challenge = Next challenge
next-task = Next task
all-tasks = All tasks
task-win = You go first. Can you win?
task-choose-and-win = You choose who starts. Can you win?
back-to-map = Back to the map
try-alone = Try it alone
new-pile = { $look ->
    [queen] New square
   *[other] New pile
  }
challenges = Challenges
work-it-out = Work it out on the number strip
run-practice = { $won ->
    [0] That was practice. Now for three in a row!
   *[other] That was practice. Your run stands at { $won }.
  }
run-goes-on = That makes { $won } in a row. { $to_go } to go!
run-ended = The run starts again.
starter-decided-it = The choice of who starts decided it.

## learn: Challenges. Each key ends in the challenge's id. The idea is shown only after a win.

challenge-tiny = A tiny pile
    .question = Only a few gems. Can you make sure that the last one is yours?
    .idea = Leave 4. Whatever Sasquatch takes, you can take the rest.
challenge-who-starts = After you?
    .question = This time you choose who starts. Is going first always best?
    .idea = Some piles are traps. With 6 or 7 gems, go first. With 4 or 8, be polite and go second.
challenge-stepping-stones = Stepping stones
    .question = You know a good number to leave. How can you be sure of getting there?
    .idea = 4, 8 and 12 are safe numbers to leave. From each one you can always reach the next.
challenge-full-game = The full game
    .question = A big pile, and one slip is too many. Where do you want to land first?
    .idea = Leave a number from the 4 times table, such as 20. Then make Sasquatch’s move and yours add up to 4.
challenge-bigger-hands = Bigger hands
    .question = Now you may take more at once. Are your old numbers still safe?
    .idea = Add 1 to the most you may take. That times table holds your safe numbers.
challenge-hot-potato = Hot potato
    .question = Careful: now the last stick loses. What do you want to leave at the very end?
    .idea = Set the last stick aside, and play as before with the rest. Leave 1, 5, 9 or 13.
challenge-mind-the-gap = Mind the gap
    .question = You may not take 2. Start small: which piles would you hate to be handed?
    .idea = Work up from 0. A number is safe to leave if no move leads from it to another safe one: 0, 2, 7, 9, 14.
challenge-two-piles = Two piles
    .question = Take as many as you like, from one pile. How can you always have an answer?
    .idea = Make the piles equal. Then be a mirror: copy every move in the other pile.
challenge-third-pile = A third pile
    .question = Three small piles. Can you leave Sasquatch no way to make a mirror?
    .idea = 1, 2, 3 is safe to leave. Whatever happens next, you can make two equal piles.
challenge-three-piles = Pairing up
    .question = Picture each pile as bundles of 4, 2 and 1. What is special about the piles that you like to leave?
    .idea = Split each pile into 4, 2 and 1. Leave piles in which every bundle has a partner of its size.
challenge-marienbad = Marienbad
    .question = Four rows, you choose who starts, and the last stick loses. When must your plan change?
    .idea = Pair up the bundles as before. When only single sticks would be left, switch: leave an odd number of them.
challenge-finale = The finale
    .question = New rules every game, and no hints. Choose who starts, and win three in a row. A skipped game ends the run.
    .idea = Start from the end and work backwards. That cracks any rules, even ones that you have never seen.
challenge-double-trouble = Double trouble
    .question = Whatever you take, Sasquatch may take double. How much is too much?
    .idea = 3, 5 and 8 are safe to leave, as long as the other player cannot take them all.
challenge-fibonacci = Fibonacci’s secret
    .question = You choose who starts. 2, 3, 5 and 8 are traps: which pile is the next one?
    .idea = Each trap is the sum of the two before: 8, 13, 21. Split any other pile into those numbers, and take the smallest.
challenge-corner-the-queen = Corner the queen
    .question = The queen is nearly home. From which squares can she not reach the castle in one move?
    .idea = (1, 2) and (2, 1) are safe squares. Wherever the queen goes from there, you can take her home.
challenge-wythoff = Two golden lines
    .question = You choose who starts. Which squares are in line with no safe square at all?
    .idea = The safe squares are (1, 2), (3, 5), (4, 7) and (6, 10), either way round. They lie along two lines.
challenge-halves = Half and half
    .question = You choose who starts. Nobody may take more than half. Which piles are traps now?
    .idea = 1, 3, 7 and 15 are safe to leave. Double one and add 1, and you have the next.

## players: Changing player

players-heading = A shared device
players-explained = Each player has their own games, records and settings. They are separate, not secret.
player-now = { $name } is playing
player-name = Player’s name
player-change = Change player
player-new = New player
player-first = The first player
player-unnamed = No name, since { $time }
player-progress = Challenges won: { $won } of { $all }
player-someone-else = This is the work of { $name }. Are you someone else?
player-is-someone-else = Yes, I am someone else
player-has-been-here = Carry on as { $name }
player-is-another-namesake = I am new, with the same name
player-set-work = Set work done: { $done } of { $all }
player-is-same = No, just change my name
bin-player = { $name }, with all their games and work
hand-in-needs-name = Type your name first, so that your teacher knows whose work it is.

## classroom: Set work, for the pupil

setup-hints = Allow hints and undo
bin-hand-in = Hand-in from { $name } ({ $tasks })
bin-hand-ins = { $count } hand-ins ({ $tasks })
set-work = Your set work
set-work-of = Set work for { $name }
set-work-progress = You have done { $done } of { $all }. You can stop, and come back to this page another day.
set-work-done = You have done { $all } of { $all }. Well played! Remember to hand in.
set-work-start = Start
set-work-start-next = Start the next task
questions-heading = What did you find out?
text-too-long = This has { $count } characters, and only { $most } fit. Make it shorter.
hand-in-heading = Give it to your teacher
hand-in = Hand in
hand-in-explained = You get a link with your name, your games and your answers in it. Paste it where your teacher asked. You can hand in now, and again later.
own-hand-in = Your hand-in, { $name }
own-hand-in-explained = You made this link on { $time }. Here is what it says. Your teacher sees it only once you have sent it.
own-hand-in-send = Send it to your teacher
no-answer = No answer yet.

## classroom: The teacher’s page

class-introduction = Open a lesson of 30 minutes, and put each step’s link on the projector. One device to a pair is enough. Most links turn hints off.
class-send = Send the link
class-set-work-explained = Add games to win against Hard and questions to answer, then give the class one link. On a shared tablet, each pupil first presses “Change player”.
work-title = Title (optional)
work-untitled = Work without a title
work-question = Question { $number } (optional)
work-questions-explained = Pupils answer in their own words. You might ask “What is your rule?”
add-game = Add a game
add-game-from = Game
add-game-own = Your own rules
add-game-more = More piles, other amounts
add-game-confirm = Add this game
add-challenges = Add challenges
task-added = “{ $title }” is in the work now.
task-twice = This game is in the work already.
task-too-many = Work holds at most { $most } tasks. Remove one first.
task-too-long = With this game, a pupil’s moves might not fit in one link. Use smaller piles, or remove a large game.
task-choice = The pupil chooses who starts
task-needs-choice = The pupil chooses who starts, so that it can be won.
task-up = Move up: { $title }
task-down = Move down: { $title }
task-remove = Remove: { $title }
work-needs-task = The link appears with the first task.
work-needs-shortening = The link comes back once the text that is too long has been shortened.
work-is-given = This work has been given out. A change makes a copy, with a new link.
work-copied-for-change = You are now changing a copy, which has a new link. The work that you gave out is kept below.
work-copy = Copy for another class
work-copied = This is a copy, with its own link and results. Put the class in its title.
work-try = See it as a pupil
work-new = New work
work-begun = This is new work. The last one is kept below.
work-delete = Delete this work
work-earlier = Your other work
work-summary = Tasks: { $tasks } · Hand-ins: { $hand_ins } · { $date }
bin-set-work = Set work ({ $title })
class-minutes = Step { $number }, { $count } min.
class-open = Open
class-worksheets = Worksheets: print a number strip
class-lessons = Lessons
class-set-work = Set work
class-collect-explained = Open each pupil’s link, or paste any text that has the links in it, such as a mail thread. Pupils who share a tablet each send their own.
class-hand-ins = Hand-ins
class-add = Add hand-ins
class-trust = Nothing leaves this browser, and the work is kept apart from your own records. Every game is replayed before it counts, but a determined pupil could still forge a hand-in.
class-opened = The hand-in from { $name } is in the results.
class-opened-unsaved = The hand-in from { $name } is not in the results: this browser’s storage is full. Make room, and reload this page.
class-unsaved = { $count ->
    [one] Storage is full, so { $count } hand-in was not added. The text is still in the box.
   *[other] Storage is full, so { $count } hand-ins were not added. The text is still in the box.
  }
class-blocked = This browser blocks storage, so these results last only until you leave. The text is still in the box.
class-delete = Delete these results
class-collected = { $count ->
    [one] Read { $count } hand-in. New or updated: { $news }.
   *[other] Read { $count } hand-ins. New or updated: { $news }.
  }
class-damaged = Line { $line }: this hand-in was cut short or changed. Ask for it again.
class-unknown = Line { $line }: this version of Nim cannot read this hand-in.
class-false-win = Line { $line }: this hand-in has a game that is not a real win.
class-fault-name = It seems to be from { $name }.
class-worksheet = Worksheet
class-more-faults = Further hand-ins with a fault: { $count }.
class-too-long = This text is too long. Paste at most { $most } characters at a time.
class-too-many = This text has too many hand-ins. Paste at most { $most } at a time.
class-no-links = There is no hand-in in this text. A pupil’s link has “#/class/” in it.
class-results = Results
class-which-work = Work
class-no-results = No work has been handed in yet.
results-of = { $count ->
    [one] { $title } ({ $first })
   *[other] { $title } ({ $count } pupils: { $first }, …)
  }
class-table = Pupils and tasks
class-open-cell = Press a cell to see its game.
class-key-tries = The number counts the tries.
mark-and-tries = { $mark } ({ $tries }).
pupils-game = { $name } · { $task }
pupils-game-won = This is the win.
pupils-game-last = This is the last game.
pupils-game-unfinished = This is the last game, which was not finished.
back-to-results = Back to results
answers = Answers
answers-count = { $count } of { $all } answered.
answers-project = Show without names
class-pupil = Pupil
class-done = { $done } of { $all } done
class-nobody-stuck = Nobody is stuck.
class-stuck = { $count ->
    [one] The sticking point is “{ $title }”: { $count } pupil has tried it and not won.
   *[other] The sticking point is “{ $title }”: { $count } pupils have tried it and not won.
  }
class-tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
  }
class-tries-with-help = { $count ->
    [one] { $count } try, with help
   *[other] { $count } tries, with help
  }
mark-not-started = Not started
mark-with-help = Done with help
mark-alone = Done alone
csv-handed-in = Handed in
csv-tries = Tries: { $title }

## classroom: Lessons. Each key ends in the id of its plan or step.

plan-secret = Lesson: find the secret of Nim
    .about = For ages 9 and up. The class loses to the computer, works backwards from the end, and then beats it.
step-vote = The class plays Hard on the projector, and votes on each move.
    .question = Is Sasquatch just lucky?
    .answer = No. He wins after any slip, but the first player can beat him.
step-pairs = Pairs play with 7 gems, taking 1 or 2.
    .question = When did you first know that you had lost?
    .answer = When handed 3, and with more thought when handed 6.
step-strip = Fill in the number strip together, from 1 upwards. Then press Check.
    .question = What is your reason for each mark?
    .answer = A number wins if some move leads to a losing one. The losing numbers are 0, 3, 6, 9 and 12.
step-beat-hard = Pairs work out the safe numbers for taking 1 to 3, and try to beat Hard.
    .question = What is your first move from 23, and why?
    .answer = Take 3. The multiples of 4 are safe to leave.
step-last-loses = Change one rule: the last stick loses.
    .question = Which numbers are safe now?
    .answer = 1, 5, 9, 13 and 17. From 20, take 3.
step-hundred = End with a prediction, and check it in the solver.
    .question = With 100 gems and taking 1 to 9, would you go first?
    .answer = No. The multiples of 10 are safe to leave, so go second.
plan-counting = Lesson: count up to 23
    .about = For ages 7 and up. Pairs race to a target, find the stepping stones, and then test their idea on other races until they can state a rule.
step-race = On the projector, the class and the computer take turns to add 1 to 4. Whoever reaches 23 wins. Say each total aloud.
    .question = At which total did you know who would win?
    .answer = At 18. Whoever must add to 18 cannot reach 23, and cannot stop the other player from reaching it.
step-race-in-pairs = Pairs play three or four races. After each, they star the totals that they would like to land on.
    .question = Is there an earlier total that is just as good?
    .answer = 13. Whatever the other player adds, you can make the two moves come to 5, and land on 18.
step-stones = Work back from 23 together: star the safe totals, which are the stepping stones, and press Check. Then change the length of the rows until the stars stand in a column.
    .question = Which totals are the stepping stones? Why are they that far apart?
    .answer = 3, 8, 13, 18 and 23, which line up in rows of 5. The smallest and the largest move make 5. Go first, and add 3.
step-new-target = Change the target to 25. Pairs write down the stepping stones before they play.
    .question = Would you like to go first now?
    .answer = No. The stones are 0, 5, 10, 15, 20 and 25, and the first player cannot reach 5. Go second.
step-new-range = Go back to 23, and change the range: add 1 to 6. Pairs star the stones, and find the row length that lines them up.
    .question = What has changed, and what has stayed the same?
    .answer = The stones are 2, 9, 16 and 23. They still lead back from the target in equal steps, but a step is now 7.
step-rule = Each pair states its rule in one sentence. Test one against Hard on a race that nobody has seen: reach 40 by adding 1 to 8.
    .question = What is your rule, for any target and any range?
    .answer = Count back from the target in steps of one more than the largest move. If you arrive at 0, go second. If not, go first and land on the smallest stone. Here the stones are 4, 13, 22, 31 and 40.
plan-machine = Lesson: how a machine learns
    .about = For ages 10 and up. Cups and tokens learn to win without being told how. The machine’s page prints labels and tokens for doing it by hand.
step-pencils = Pairs play with 10 sticks, taking 1 to 3. The last one loses.
    .question = Could you teach this game to someone without telling them how to win?
    .answer = Let them play, and tell them only who won. That is all that the machine gets.
step-meet = Pupils take turns to play the machine on the projector. Follow each draw, and read its lesson aloud.
    .question = Why does it throw away only the last token?
    .answer = That move surely led to the loss. The earlier ones may have been good.
step-train = Train 10 games at a time, and watch the cups and the chart.
    .question = Which cups change first? Why does it never win more than half in the long run?
    .answer = The small ones, because it learns backwards from the end. Against perfect play it can win only the games that it starts.
step-read-cups = Train 100 more games. Let the class read the cups, and then mark them.
    .question = What is special about the empty cups? Does the machine understand that?
    .answer = 1, 5 and 9 lose whatever you take. The machine has no rule in mind: with 11 sticks it would have to start again.
step-teachers = With 15 sticks, half the class trains 100 games against perfect play, and half against random play. Compare the charts.
    .question = Which machine wins more often? Which has learned more?
    .answer = Against random play it wins more often, but its bad moves often go unpunished, so more of them survive. What a machine learns depends on its training.

## machine: The learning machine. It has a cup for each size of the pile, and in each a token for each amount.

bin-memory = { $count ->
    [one] The machine’s memory of { $count } game ({ $game })
   *[other] The machine’s memory of { $count } games ({ $game })
  }
machine = A machine that learns
machine-how = The machine goes to the cup for the number left, draws a token at random, and takes that many.
machine-play-it = Play against it here. It learns from every game.
machine-game-over = This is the last cup that it went to.
machine-drew = From cup { $size } it drew a token marked { $amount }.
machine-drew-since-gone = At { $size } it took { $amount }. Training has changed that cup since, and it would not take { $amount } there again.
machine-drew-nothing = Cup { $size } is empty, so it expects to lose, and just takes { $amount }.
machine-won = The machine won.
machine-lost = The machine lost.
machine-played-itself = The machine played both sides, so it won once and lost once.
machine-keeps-all = Its tokens stay as they are.
machine-knew-it-was-lost = It had no token left to blame, so nothing changes.
machine-discarded = The last token it drew led to the loss, so it throws that away: the { $amount } from cup { $size }.
machine-tokens = { $count ->
    [one] { $count } token marked { $amount } in cup { $size }
   *[other] { $count } tokens marked { $amount } in cup { $size }
  }
machine-tokens-in-cups = tokens of the kinds drawn from cups { $sizes }
machine-added = To play the winning moves more often, it adds { $tokens }.
machine-removed = To play the losing moves less often, it removes { $tokens }.
machine-refilled = Cup { $size } is empty, so it gets one of each again.
machine-held = { $count ->
    [one] { $count } token marked { $amount }
   *[other] { $count } tokens marked { $amount }
  }
machine-cup = Cup { $size } holds { $tokens }.
machine-empty-cup = Cup { $size } is empty.
machine-train = { $count ->
    [one] Train { $count } game
   *[other] Train { $count } games
  }
machine-games = Games played: { $count }
machine-training = Training…
machine-stop = Stop
machine-rival = It trains against
rival-perfect = Perfect play
rival-random = Random play
rival-itself = Itself
machine-chart = Is it getting better?
machine-no-games = Play it or train it, and a chart will grow here.
machine-recent-wins = { $count ->
    [one] Wins in its last game: { $percent }%
   *[other] Wins in its last { $count } games: { $percent }%
  }
machine-most-possible = The most that is possible in the long run: { $percent }%
machine-sure-share = Winnable sizes that it always gets right: { $percent }%
machine-marks = Mark the cups (this shows the trick)
machine-sure = It always plays a winning move.
machine-unsure = It can still go wrong.
machine-unwinnable = No move wins here.
machine-way = How it learns
machine-after-a-game = After a game
machine-discard = Throw away a token
machine-reward = Add and remove tokens
machine-discard-explained = After a loss it throws away the last token that it drew, and an empty cup counts as already lost.
machine-reward-explained = Every token that it drew gets copies after a win, and loses some after a loss. An empty cup is filled again.
machine-add = Tokens to add after a win
machine-remove = Tokens to remove after a loss
machine-forget = Forget everything
machine-print = Print labels and tokens
machine-rules-note = Each set of rules has a machine of its own, which keeps what it has learned.
machine-kit = Stick each label on a cup, and put in the tokens beside it. On the machine’s turn, draw one from the cup for the number left.
machine-label = { $count } left
machine-one-pile = The machine plays with one pile.
machine-pile-size = The machine needs a pile with a legal move, and of at most { $most }.
machine-amounts = The machine can learn at most { $most } amounts.

## solver: The solver

field-last-amount = The last move took (empty at the start)
solver-piles-note = One pile, or up to eight, such as 3, 5, 7.
solver-read-as = Read as { $count } piles: { $sizes }.
solver-other-reading = { $count ->
    [one] I meant one pile of { $sizes }
   *[other] I meant piles of { $sizes }
  }
solver-opening-moves = A game cannot start just like this, so it opens with the moves that lead here, and is practice.
solver-see-working = The working, below, sets the piles out in a table.
solver-answer = The answer
solver-waiting = The answer appears once the numbers above can be read.
solver-wins = The player to move wins.
solver-loses = The player to move loses.
solver-take = { $from ->
    [one] Take { $amounts } from pile { $pile }, leaving { $left }.
    [both] Take { $amounts } from both piles, leaving { $left }.
   *[only] Take { $amounts }, leaving { $left }.
  }
solver-or-take = { $from ->
    [both] Or take { $amounts } from both piles, leaving { $left }.
   *[one] Or take { $amounts } from pile { $pile }, leaving { $left }.
  }
solver-game-over = No move is left: the game is over already.
solver-every-move-loses = Every move loses against perfect play.
solver-play = Play this position
solver-too-large-to-play = To play a position, keep each pile to { $most }.

## solver: The solver’s working. A pile’s worth is its Grundy value.

working = Show the working
working-worth-means = Every size of pile has a worth. With no move left it is 0. Otherwise it is the smallest number, from 0, that is missing from the worths one move away.
working-safe-means = { $ending ->
    [loses] When the last move loses, three things mean the same for one pile: worth 1, safe to leave, and L on the number strip.
   *[wins] For one pile, three things mean the same: worth 0, safe to leave, and L on the number strip.
  }
working-table = One pile, size by size
working-legend = Each cell shows a size and, below it, its worth. Round gold cells are safe to leave. Choose one to see why.
working-cell = Size { $size }: worth { $value }
working-safe-cell = Size { $size }: worth { $value }, safe to leave
working-period = The worths have period { $length }, from size { $start } on.
working-proof = { $count ->
    [one] That is proven: a worth depends only on the one before it, and one repeats.
   *[other] That is proven: a worth depends only on the { $count } before it, and { $count } in a row repeat.
  }
working-no-period-found = No period was found in the sizes up to { $most }.
working-never-periodic = There is no period: with any amount, a pile is worth its size.
working-no-move = { $ending ->
    [loses] From { $size } no move fits, so it is worth 0. It is not safe to leave: you would have made the last move.
   *[wins] From { $size } no move fits, so it is worth 0. It is safe to leave: you would have made the last move.
  }
working-reaches = From { $size }, one move reaches { $sizes }.
working-with-worth = { $size } (worth { $value })
working-reaches-many = From { $size }, one move reaches { $sizes }. From the smallest up, the worths among them are { $values }.
working-mex = The smallest number missing there is { $value }, so { $size } is worth { $value }.
working-safe = No move leaves a safe size, so { $size } is safe to leave.
working-not-safe = The other player could leave the safe size { $safe }, so { $size } is not safe to leave.
working-show-all = Show sizes up to { $most }
working-download = Download the table as CSV
working-piles = The piles together
working-pile = Pile
working-size = Size
working-worth = Worth
working-binary = In binary
working-sum = Nim-sum
working-how-to-add = Add the worths in binary without carrying: a column gives 1 if it holds an odd number of 1s.
working-sum-zero = The nim-sum is 0, so these piles are safe to leave, and the player to move loses.
working-sum-not-zero = The nim-sum is { $sum }, not 0, so the player to move wins.
working-exception = When the last move loses there is one exception: once no pile is worth more than 1, the safe nim-sum is 1 and not 0.
working-exception-applies = { $sum ->
    [1] The exception applies here. The nim-sum is 1, so the player to move loses.
   *[other] The exception applies here. The nim-sum is 0, so the player to move wins.
  }
working-move = Taking { $amounts } from pile { $pile } wins: its worth goes from { $before } to { $after }.
working-words = The words in books
term-safe = P-position
term-safe-means = Safe to leave: the previous player wins.
term-unsafe = N-position
term-unsafe-means = Not safe to leave: the next player wins.
term-worth = Grundy value
term-worth-means = What a pile is worth.
term-mex = Mex
term-mex-means = The smallest number, from 0, that is missing from a list.
term-misere = Misère play
term-misere-means = The last move loses.
csv-size = size
csv-value = Grundy value
csv-safe = safe to leave

## checker: Checking a program. What a program prints, such as True or take, stays in English.

check = Check your program
check-about = Write a program that plays Nim. Run it on our test cases or your own, and the solver checks every answer.
check-piles-note = Give a size for each pile of your game, such as 30, or 3, 5, 7. The test cases go up to those sizes.
check-download = Download test cases (CSV)
check-cases-note = Each row has the piles, whether the player to move wins, and every winning move. Give your program just the piles.
check-idea = The idea
check-idea-rule = A position is won if some move leads to a lost one. If no move does, it is lost. Start at the ends of the branches, and work back.
check-idea-speed = The same positions come up again and again, so remember each answer. For the largest test cases you will need to spot a pattern.
tree = Every way that a small game can go
tree-legend = W is won and L is lost, for the player whose turn it is there. Each line is a move.
tree-won = The position { $sizes } is won.
tree-lost = The position { $sizes } is lost.
steps-heading = Is a position won?
steps-no-move = { $ending ->
    [loses] If no move is left, answer yes.
   *[wins] If no move is left, answer no.
  }
steps-each-move = For each legal move:
steps-ask-again = Ask the same of the position that it leaves.
steps-found = If that is not won, answer yes.
steps-none-found = If no move gave a yes, answer no.
check-output = Output
check-line = { $count ->
    [one] Paste what your program prints. Each line has a pile size, and then whether the player to move wins, a move, or both.
   *[other] Paste what your program prints. Each line has { $count } pile sizes, and then whether the player to move wins, a move, or both.
  }
check-line-is-a-start = A line is the start of a game, so its move can take any number but not all.
check-button = Check output
check-under-way = Checking…
check-too-many-lines = This has { $count } lines, and the most is { $most }. Check it in parts.
check-too-large = This is larger than { $most } MB. Check it in parts.
check-nothing = There is no answer to check. Paste lines that start with pile sizes.
check-nothing-read = No answer could be read.
check-all-right = { $count ->
    [one] The one answer is right.
   *[other] All { $count } answers are right!
  }
check-some-right = Right answers: { $count } of { $checked }.
check-unread = { $count ->
    [one] { $count } line was not read, and is neither right nor wrong.
   *[other] { $count } lines were not read, and are neither right nor wrong.
  }
check-passed-over = { $count ->
    [one] { $count } line was taken for a header or a prompt.
   *[other] { $count } lines were taken for headers or prompts.
  }
check-first-line = How the first answer was read
check-line-number = Line { $number }:
check-read-piles = { $count ->
    [one] The pile has { $sizes }.
   *[other] The piles have { $sizes }.
  }
check-says-no-move = No move wins.
check-says-moves = It lists { $count } moves.
check-wrong-lines = Wrong answers, smallest first
check-piles = { $count ->
    [one] A pile of { $sizes }
   *[other] Piles of { $sizes }
  }
check-said-won = This position is lost, not won.
check-said-lost = This position is won, not lost.
check-losing-move = That move leaves { $left }, from which the other player wins.
check-missed-move = There is a winning move.
check-any-move = Every move loses here, so any legal one is right.
check-in-solver = Open in the solver
check-unread-lines = Lines that were not read
cause-inverted = Every answer is inverted. True should mean that the player who moves next wins.
cause-ending = { $ending ->
    [loses] Your program seems to have the other ending: it plays as if the last move loses.
   *[wins] Your program seems to have the other ending: it plays as if the last move wins.
  }
cause-maximum = Your program seems to have another maximum: it plays as if a move takes 1 to { $most }.
cause-no-maximum = Your program seems to have no maximum: it plays as if a move can take any amount.
cause-one-more = Your program seems to be off by one: each answer fits a pile with one piece more.
cause-one-fewer = Your program seems to be off by one: each answer fits a pile with one piece fewer.
cause-not-allowed = { $count ->
    [one] { $count } line has a move that is not allowed.
   *[other] { $count } lines have a move that is not allowed.
  }
cause-takes-nothing = Taking 0 is not a move. Where no move wins, print any legal one, or “move: none”.
fault-too-long = This line is too long.
fault-no-sizes = It does not start with a pile size.
fault-too-few-sizes = The rules have { $piles } piles, and this line has sizes for { $count }.
fault-odd-number = “{ $text }” is not a size or an amount. Print whole numbers from 0 up, with all their digits.
fault-too-large = Under these rules, no pile above { $most } can be checked.
fault-no-answer = No verdict or move follows the piles. Print True, False or a move such as “take 2”.
fault-bare-number = { $count ->
    [one] The rules have one pile, so { $number } is a bare number. Print True or False, put “take” before an amount, or name the columns in a header, such as “pile,win” or “pile,move”.
   *[other] The rules have { $count } piles, so { $number } is a bare number. Print True, False or a move such as “take 2 from pile A”, or name the columns in a header.
  }
fault-both-verdicts = It says both won and lost. Print one position to a line, with one verdict.
fault-true-of-what = It can be read in two ways: here True might mean lost. Print “win” or “lose”.
fault-who-wins = It can be read in two ways: “{ $word }” might say who wins. Print just “win” or “lose”, for the player to move.
fault-which-position = It can be read in two ways: the verdict might be about what the move leaves. Print it before the move.
fault-which-pile = It is not clear which pile the move takes from. Programs count from 0 or from 1, so name it by its letter, as in “from pile A”.

## records: Scores and records

matches = Matches
match-decided = It decided a match, { $score }.
by-link-won = { $friend ->
    [unnamed] Won against a friend far away
   *[named] Won against { $name }
  }
by-link-lost = { $friend ->
    [unnamed] Lost to a friend far away
   *[named] Lost to { $name }
  }
column-rate = Win rate
column-streak = Streak
column-best-streak = Best streak
percent = { $percent }%
records-loading = Fetching your games…
records-none = No games yet
records-invitation = Finish a game in Play and it will be here. Sasquatch is waiting.
records-results = Results
best-levels = Best level beaten
not-beaten-yet = None yet
records-filter = Show
records-all = All games
records-more-rules = These are the rules that you played last. Choose any others under “Show”.
recent-form = Recent form, oldest first: wins up, losses down
past-games = Past games
game-count = { $count ->
    [one] { $count } game
   *[other] { $count } games
  }
result-beat = { $winner } beat { $loser }
result-won = Won against { $level }
result-lost = Lost to { $level }
result-with-help = { $result } (with help)
game-details = { $title } · { $time }
review-game = Review: { $result }, { $details }

## records: The bin

bin = Bin
bin-bring-back-thing = Bring back: { $thing }
bin-until = Kept until { $date }
bin-empty = Empty the bin
bin-list = { $others }; { $last }
bin-question = This cannot be undone. What goes for good: { $things }.
bin-others = { $count } more
bin-keep = Keep it all
bin-record = { $result } · { $game }
bin-records = { $count ->
    [one] { $count } finished game
   *[other] { $count } finished games
  }

## records: The spreadsheet of games

csv-two-players = Two players
csv-finished = finished
csv-game = game
csv-piles = piles
csv-take = take
csv-last = last
csv-opponent = opponent
csv-player-1 = player 1
csv-player-2 = player 2
csv-first = first
csv-winner = winner
csv-with-help = with help
csv-moves = moves
csv-match = match
csv-match-game = Game { $number } of a match
csv-match-decided = Game { $number } of a match, which ended { $won } to { $lost }
csv-ending = { $ending ->
    [loses] loses
   *[wins] wins
  }

## app: The frame

app-name = Nim
page-title = Nim: { $section }
section-play = Play
section-games = Games
game-waits = A game is waiting for your move.
section-learn = Learn
section-records = Records
how-to-play = How to play
settings = Settings

## app: What the HTML says before the app starts, or without it. Each is one line, with no placeholder.

html-description = Play Nim against Sasquatch or a friend, see where the game was lost, and learn to win. Free, offline, no account.
html-motto = Nim: who gets the last one?
html-loading = Setting the table…
html-heard = Got it! One moment…
html-no-script = Nim needs JavaScript and WebAssembly. Turn JavaScript on for this page, then reload.
html-unsupported = Nim needs WebAssembly, which is off or missing in this browser. Turn it on, or try another browser.
html-too-old = This browser is too old for Nim. It needs Safari 16.4, Chrome or Edge 97, or Firefox 102, or later.
html-blocked = This site’s security policy stops Nim from running. Whoever runs the site must allow inline scripts, inline styles and WebAssembly.
html-from-file = Browsers will not run Nim from a file on disk. Put these files on a web server, and open its address.
html-sandboxed = The page around this frame does not let Nim load. Open it in a tab of its own, at this address:
html-slow = Nim is taking a long time to load. You can keep waiting, or try again.
html-failed = Nim could not be loaded. Check your connection. If that is fine, the site may be in the middle of an update.
html-load-again = Load it again
html-crashed = Something went wrong inside Nim. Your saved games are safe.
html-carry-on = Carry on
html-start-afresh = Start afresh

## app: Help and settings

how-to-take-turns = Take turns taking pieces from a pile. The sign above the table says how many you may take, and whether the last one wins or loses.
how-to-move = Press a button to take that many. You can touch pieces first, to choose which ones go. With several piles, touch a pile to take from it.
how-to-review = Lost? See your mistake, and try that move again.
keys = Keys
keys-range = to
keys-digits = Take that many; 0 is ten. With more than ten amounts, type the number and press Enter.
keys-letters = Choose a pile. In Wythoff’s game, C chooses both.
keys-arrows = Step through a finished game.
keys-queen = On the queen’s board, pick a square. Enter plays it.
settings-language = Language
settings-theme = Colours
theme = { $theme ->
    [light] Light
    [dark] Dark
   *[system] Automatic
  }
settings-sound = Sound and vibration
settings-instant = The computer moves at once
settings-shortcuts = Digit and letter keys play
settings-hints = Allow hints and undo in this tab
hints-off-explained = Hints off: hints, Why? and the solver are hidden in this tab, so that you can find the secret yourself.

## app: Export, import and clearing

keep-records = Keep your records
where-records-live = Records live in this browser only: there is no account. Browsers can tidy them away, as Safari does after a week without a visit, so export a copy now and then. Safari spares a game on your Home Screen, but that one starts empty: export here first, and import there.
export = Export
export-json = Export JSON
export-csv = Export CSV
import = Import
clear-records = Clear records
unreadable-items = { $count ->
    [one] { $count } saved item could not be read. Nothing was deleted, and the JSON export includes it all.
   *[other] { $count } saved items could not be read. Nothing was deleted, and the JSON export includes it all.
  }
imported-games = { $count ->
    [one] Added { $count } game.
   *[other] Added { $count } games.
  }
imported-known = Already had { $count }.
imported-unreadable = Could not read { $count }.
imported-progress = Added its progress in the challenges.
imported-puzzles = Added its progress in the endless puzzles.
skipped-puzzles = The endless puzzles: { $reason }
imported-unfinished = { $count ->
    [one] Added { $count } game under way.
   *[other] Added { $count } games under way.
  }
imported-settings = Took the settings and names that you had not chosen here.
imported-storage-full = This browser’s storage is full.
imported-storage-blocked = This browser blocks storage, so none of it is saved: it lasts until you leave.
imported-refused = { $count ->
    [one] { $count } game was not kept.
   *[other] { $count } games were not kept.
  }
imported-others-unsaved = { $count ->
    [one] { $count } other thing was not kept.
   *[other] { $count } other things were not kept.
  }
imported-keep-the-file = Keep the file: it still has everything.
imported-days = { $count ->
    [one] Added { $count } daily puzzle.
   *[other] Added { $count } daily puzzles.
  }
imported-set-work = Added its set work.
imported-hand-ins = { $count ->
    [one] Added { $count } hand-in.
   *[other] Added { $count } hand-ins.
  }
imported-strips = { $count ->
    [one] Added { $count } number strip.
   *[other] Added { $count } number strips.
  }
imported-machines = { $count ->
    [one] Added { $count } learning machine.
   *[other] Added { $count } learning machines.
  }
imported-by-link = { $count ->
    [one] Added { $count } game by link.
   *[other] Added { $count } games by link.
  }
skipped-daily = A daily puzzle: { $reason }
skipped-set-work = Set work: { $reason }
skipped-machine = A learning machine: { $reason }
skipped-by-link = A game by link: { $reason }
skipped-lesson = A challenge under way: { $reason }
skipped-strip = A number strip: { $reason }
skipped-game = Game { $number }: { $reason }
skipped-progress = Progress: { $reason }
skipped-settings = Settings: { $reason }
skipped-unfinished = The unfinished game: { $reason }

## app: Refusals: files and storage

file-cannot-open = This file could not be opened.
file-too-large = This file is too large. The limit is 20 MB.
file-empty = This file is empty.
file-not-text = This file’s text could not be decoded: it is not in UTF-8. Choose the JSON file as Export made it.
file-not-json = This file is not JSON. Choose the JSON file that Export made: a CSV cannot be imported.
file-not-ours = This file is JSON, but not an export from Nim.
file-unreadable = This file cannot be read. { $reason }
format-newer = It was saved by a newer version of Nim (format { $version }).
format-cut-off = It is cut off: its JSON ends too early.
format-broken = Its JSON is broken on line { $line }.
format-bad-field = Its “{ $field }” is missing or damaged.
format-bad-word = Its “{ $field }” cannot be “{ $word }”.
format-bad-id = Its id is not 1 to 40 letters, digits and dashes.
format-bad-time = Its time is not a date.
format-not-finished = It is not a finished game between two sides.
