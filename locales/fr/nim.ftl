### French. Players are "tu"; the teacher’s page gives its instructions in the infinitive, as lesson plans do. Terms: tas (pile), gemme, allumette, case (step), coup (move), partie (game), sûr (safe to leave), position gagnante/perdante (G/P), valeur (worth), paquet (bundle), défi, bande numérique, gobelet, jeton, devoir (set work), copie (hand-in).

## The frame

app-name = Nim
page-title = Nim : { $section }
section-play = Jouer
section-learn = Défis
section-solver = Solveur
section-records = Scores
close = Fermer
dismiss = Masquer
loading-part = Chargement…
part-failed = Cette page de Nim n’a pas pu se charger. Ta partie n’est pas perdue. Vérifie ta connexion, puis réessaie.
reload = Recharger la page


## What the HTML says before the app starts, or without it. Each is one line, with no placeholder.

html-description = Joue au jeu de Nim contre Sasquatch ou un ami, vois où la partie t’a échappé et apprends à gagner. Gratuit, hors ligne, sans compte.
html-motto = Nim : qui prendra la dernière ?
html-loading = On installe le jeu…
html-heard = C’est noté ! Un instant…
html-no-script = Nim a besoin de JavaScript et de WebAssembly. Active JavaScript pour cette page, puis recharge-la.
html-unsupported = Nim a besoin de WebAssembly, qui est désactivé ou absent dans ce navigateur. Active-le, ou essaie un autre navigateur.
html-too-old = Ce navigateur est trop ancien pour Nim. Il faut au moins Safari 16, Chrome ou Edge 97, ou Firefox 102.
html-from-file = Les navigateurs ne lancent pas Nim depuis un fichier sur le disque. Mets ces fichiers sur un serveur web, puis ouvre son adresse.
html-sandboxed = La page qui entoure ce cadre empêche Nim de se charger. Ouvre-le dans un onglet à part, à cette adresse :
html-failed = Nim n’a pas pu se charger. Vérifie ta connexion. Si elle marche, le site est peut-être en pleine mise à jour.
html-load-again = Recharger
html-crashed = Nim a eu un problème. Tes parties enregistrées sont intactes.
html-carry-on = Continuer
html-start-afresh = Repartir de zéro

## Help and settings

how-to-play = Comment jouer
how-to-take-turns = À tour de rôle, on prend des pièces dans un tas. Le panneau au-dessus de la table indique combien tu peux en prendre, et si la dernière fait gagner ou perdre.
how-to-move = Appuie sur un bouton pour prendre ce nombre de pièces. Tu peux d’abord toucher celles que tu veux enlever. S’il y a plusieurs tas, touche celui où tu veux te servir.
how-to-review = Tu as perdu ? Regarde ton erreur, et rejoue ce coup.
keys = Touches
keys-range = à
keys-digits = Prendre ce nombre de pièces ; 0 vaut dix. S’il y a plus de dix choix, tape le nombre et appuie sur Entrée.
keys-letters = Choisir un tas. Au jeu de Wythoff, C choisit les deux.
keys-arrows = Revoir coup par coup une partie terminée.
keys-queen = Sur l’échiquier de la reine, choisir une case. Entrée joue le coup.

settings = Réglages
settings-language = Langue
language-unavailable = La langue « { $language } » n’a pas pu être chargée : le jeu reste en français. Vérifie ta connexion, puis choisis-la de nouveau dans les Réglages.
settings-theme = Couleurs
theme = { $theme ->
    [light] Claires
    [dark] Sombres
   *[system] Auto
  }
settings-sound = Sons et vibrations
settings-instant = L’ordinateur joue sans attendre
settings-shortcuts = Jouer avec les chiffres et lettres du clavier

hints-off = Sans indices
hints-off-explained = Les indices, « Pourquoi ? » et le solveur sont masqués dans cet onglet, pour que tu trouves le secret par toi-même.
hints-turn-on = Activer les indices

qr-code = Code QR
qr-too-long = Ce lien est trop long pour un code QR.

slate-heading = Appareil partagé
slate-explained = La remise à zéro met de côté toutes les parties, les progrès et les réglages. Tu peux les récupérer ici pendant { $days } jours.
slate-export = Exporter d’abord
slate-clean = Remettre à zéro pour l’élève suivant
slate-failed = Rien n’a changé : ce navigateur a refusé de garder la sauvegarde qui permet d’annuler.
slate-unnamed = Mis de côté le { $time }
slate-named = { $name }, { $time }
slate-bring-back = Récupérer
slate-bring-back-whose = Récupérer : { $whose }
slate-delete = Supprimer pour de bon : { $whose }

## Lists and amounts

list-and = { $others } et { $last }
list-or = { $others } ou { $last }
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } à { $time }
amounts-range = de { $low } à { $high }
amounts-any = à volonté

## Players

name-you = Toi
name-numbered = Joueur { $number }
name-friend = Ami
your-name = Ton nom
name-sasquatch = Sasquatch
name-computer = Ordi
name-machine = Machine
level-easy = Facile
level-medium = Moyen
level-hard = Expert
opponent-friend = À deux
opponent-solo = Solo
opponent-away = Un ami à distance

## Games. A preset's key ends in its id.

preset-gemstones = Gemmes
    .about = Au fond de la forêt, un tas de gemmes scintille sur une dalle de pierre. Tu en glisses quelques-unes dans ta poche. Une branche craque, et une main très grosse et très poilue se sert à son tour.
preset-sticks = Allumettes
    .about = Des allumettes sur la table de la cuisine. Qui se retrouve avec la dernière a perdu.
preset-nim-7 = Nim-7
    .about = Sept gemmes, une ou deux à la fois. De quoi prévoir tous les coups.
preset-thai-21 = Thaï 21
    .about = Le jeu du 21, joué un jour par deux tribus dans un jeu télévisé.
preset-race-to-23 = Course à 23
    .about = Ajoute 1, 2, 3 ou 4, et arrive à 23 avant l’autre.
preset-classic = Nim classique
    .about = Des tas de 3, 4 et 5. Prends-en autant que tu veux dans un seul tas.
preset-marienbad = Marienbad
    .about = Des rangées de 1, 3, 5 et 7, comme dans le film de 1961. La dernière allumette fait perdre.
preset-squares = Carrés
    .about = Trente gemmes, et le nombre que tu prends doit être un carré.
preset-fibonacci = Nim de Fibonacci
    .about = Au début, prends-en autant que tu veux, mais pas tout. Ensuite, jusqu’au double du coup précédent.
preset-wythoff = Jeu de Wythoff
    .about = Prends dans un seul tas, ou autant dans les deux. Ou bien mène la reine dans son coin : c’est le même jeu.
own-rules = Tes propres règles.
custom-title = { $piles ->
    [one] { $ending ->
        [loses] Un tas de { $sizes } ; prendre { $amounts } ; la dernière perd
       *[wins] Un tas de { $sizes } ; prendre { $amounts } ; la dernière gagne
      }
   *[other] { $ending ->
        [loses] Tas de { $sizes } ; prendre { $amounts } ; la dernière perd
       *[wins] Tas de { $sizes } ; prendre { $amounts } ; la dernière gagne
      }
  }

## The sign above the table

rule-amounts = { $look ->
    [count] Ajoute { $amounts }.
   *[other] Prends { $amounts }.
  }
rule-amounts-one-of-several = { $look ->
    [count] Ajoute { $amounts } à un seul tas.
   *[other] Prends { $amounts } dans un seul tas.
  }
rule-last-piece-wins = { $look ->
    [sticks] La dernière allumette fait gagner.
   *[gems] La dernière gemme fait gagner.
  }
rule-last-piece-loses = { $look ->
    [sticks] La dernière allumette fait perdre.
   *[gems] La dernière gemme fait perdre.
  }
rule-last-move = { $ending ->
    [loses] Le dernier coup fait perdre.
   *[wins] Le dernier coup fait gagner.
  }
rule-target = { $ending ->
    [loses] Qui atteint { $target } perd.
   *[wins] Qui atteint { $target } gagne.
  }
rule-solo = Joue jusqu’au bout.

## The board

gems-left = { $count ->
    [one] Il reste { $count } gemme
   *[other] Il reste { $count } gemmes
  }
sticks-left = { $count ->
    [one] Il reste { $count } allumette
   *[other] Il reste { $count } allumettes
  }
total-so-far = Total : { $total } sur { $target }
board = Plateau : { $count }
board-of-piles = Plateau : { $count }, en tas de { $sizes }
pile-button = Tas { $pile } : { $size }
both-button = Les deux
both-piles = Les deux tas
score = { $one } – { $two }
against = contre
badge-review = Analyse
badge-practice = Entraînement
badge-assisted = Avec aide

## Controls

controls = Commandes
move-button = { $look ->
    [count] Ajoute { $amount }
   *[other] Prends { $amount }
  }
move-button-blank = { $look ->
    [count] Ajoute
   *[other] Prends
  }
amount = Nombre
fewer = Moins
more = Plus
go-first = Je commence
go-second = Je joue en second
hint = Indice
undo = Annuler
redo = Rétablir
why = Pourquoi ?
answer = Réponse
show-answer = Voir la réponse
play-on = Continuer
play-on-from-here = Continuer à partir d’ici
done = Terminé
review = Revoir
back-to-review = Retour à l’analyse
retry-move = Rejouer le coup { $number }
try-again = Réessayer
rematch = Revanche
swap-starter = Changer qui commence
see-mistake = Voir mon erreur
try-level = Passer en { $level }
try-rules = Essayer « { $game } »
names = Noms
names-keep-score = Chaque duo de noms a son propre score.
back-to-game = Retour à la partie
more-choices = Plus de choix
new-game = Nouvelle partie
last-game = Reprendre
bring-back = Reprendre la partie précédente
previous-move = Coup précédent
next-move = Coup suivant
moves-shown = Coups affichés
holds-the-win = Avantage : { $name }

## The status line

who-should-start = Regarde la table. Qui doit commencer ?
won-toss = { $who ->
    [you] Tu as gagné à pile ou face.
   *[other] { $name } a gagné à pile ou face.
  }
turn = { $who ->
    [you] À toi de jouer.
   *[other] À { $name } de jouer.
  }
thinking = { $name } réfléchit…
choose-pile = Choisis un tas, puis un nombre.
choose-square = Touche une case pour y envoyer la reine.
took = { $who ->
    [you] { $from ->
        [one] Tu en as pris { $amount } dans le tas { $pile }, il en reste { $left }.
        [both] Tu en as pris { $amount } dans chaque tas, il en reste { $left }.
       *[only] Tu en as pris { $amount }, il en reste { $left }.
      }
   *[other] { $from ->
        [one] { $name } en a pris { $amount } dans le tas { $pile }, il en reste { $left }.
        [both] { $name } en a pris { $amount } dans chaque tas, il en reste { $left }.
       *[only] { $name } en a pris { $amount }, il en reste { $left }.
      }
  }
added = { $who ->
    [you] { $from ->
        [one] Tu as ajouté { $amount } au tas { $pile }, ça fait { $total }.
        [both] Tu as ajouté { $amount } à chaque tas, ça fait { $total }.
       *[only] Tu as ajouté { $amount }, ça fait { $total }.
      }
   *[other] { $from ->
        [one] { $name } a ajouté { $amount } au tas { $pile }, ça fait { $total }.
        [both] { $name } a ajouté { $amount } à chaque tas, ça fait { $total }.
       *[only] { $name } a ajouté { $amount }, ça fait { $total }.
      }
  }

## Picking pieces

pick-press = { $look ->
    [count] Appuie maintenant sur « Ajoute { $amount } ».
   *[other] Appuie maintenant sur « Prends { $amount } ».
  }
pick-press-or-more = { $look ->
    [count] Appuie sur « Ajoute { $amount } », ou choisis un autre nombre.
   *[other] Appuie sur « Prends { $amount } », ou choisis-en plus.
  }
pick-more = Choisis-en plus : il en faut { $amounts }.
pick-at-most = Tu peux en prendre { $most } au maximum. Touche une pièce choisie pour la reposer.
pick-no-move = Ce tas est trop petit pour jouer.

## Sasquatch. He never says anything about how to play.

quip-beaten = { $which ->
    [0] « Grmpf. J’avais une pomme de pin dans l’œil. »
    [1] « Mes gemmes ! Mes jolies gemmes qui brillent ! »
    [2] « Bien joué, petit bout d’humain. »
   *[3] « Pas un mot aux écureuils. »
  }
quip-victorious = { $which ->
    [0] « Ça brille ! On en refait une ? »
    [1] « Grands pieds, gros cerveau. »
    [2] « Ça fera joli dans ma grotte. »
   *[3] « C’était rigolo. Encore, encore ! »
  }

## The end of a game

made-last-move = { $who ->
    [you] Tu as joué le dernier coup.
   *[other] { $name } a joué le dernier coup.
  }
reached-target = { $who ->
    [you] Tu as atteint { $target }.
   *[other] { $name } a atteint { $target }.
  }
took-last-gems = { $who ->
    [you] { $count ->
        [one] Tu as pris la dernière gemme.
       *[other] Tu as pris les { $count } dernières gemmes.
      }
   *[other] { $count ->
        [one] { $name } a pris la dernière gemme.
       *[other] { $name } a pris les { $count } dernières gemmes.
      }
  }
took-last-sticks = { $who ->
    [you] { $count ->
        [one] Tu as pris la dernière allumette.
       *[other] Tu as pris les { $count } dernières allumettes.
      }
   *[other] { $count ->
        [one] { $name } a pris la dernière allumette.
       *[other] { $name } a pris les { $count } dernières allumettes.
      }
  }
wins = { $who ->
    [you] Tu as gagné !
   *[other] { $name } a gagné !
  }
game-over-headline = Partie terminée
game-over = La partie est terminée.
held-the-win = Tu as gardé l’avantage du début à la fin.
never-had-a-win = { $who ->
    [you] Tu n’as jamais eu de coup gagnant.
   *[other] { $name } n’a jamais eu de coup gagnant.
  }
lost-at-once = { $who ->
    [you] Tu pouvais gagner, mais tu as raté le premier coup.
   *[other] { $name } pouvait gagner, mais a raté le premier coup.
  }
winning-until = { $who ->
    [you] Tu avais l’avantage jusqu’au coup { $number }.
   *[other] { $name } avait l’avantage jusqu’au coup { $number }.
  }
last-chance = { $who ->
    [you] Tu as eu ta dernière chance de gagner au coup { $number }.
   *[other] { $name } a eu sa dernière chance de gagner au coup { $number }.
  }
practice-keeps-score = L’entraînement ne change pas le score.
never-moved = Ça ne compte pas, car tu n’as joué aucun coup.

## Review and retry

review-start = Le début.
could-force-a-win = { $who ->
    [you] D’ici, tu pouvais gagner à coup sûr.
   *[other] D’ici, { $name } pouvait gagner à coup sûr.
  }
review-move = Coup { $number } : { $what_happened }
verdict-explained = { $verdict ->
    [good] Bien joué : ce coup garde l’avantage.
    [mistake] Erreur : ce coup laisse filer la victoire.
   *[no-win] Il n’y avait aucun coup gagnant.
  }
retry-asking = { $who ->
    [you] Retour au coup { $number }. Peux-tu trouver mieux ?
   *[other] Retour au coup { $number }. Trouve mieux pour { $name }.
  }
retry-found = Oui !
retry-keeps-win = { $look ->
    [count] { $from ->
        [one] En ajoutant { $amount } au tas { $pile }, on garde l’avantage.
        [both] En ajoutant { $amount } à chaque tas, on garde l’avantage.
       *[only] En ajoutant { $amount }, on garde l’avantage.
      }
   *[other] { $from ->
        [one] En prenant { $amount } dans le tas { $pile }, on garde l’avantage.
        [both] En prenant { $amount } dans chaque tas, on garde l’avantage.
       *[only] En prenant { $amount }, on garde l’avantage.
      }
  }
retry-loses = { $look ->
    [count] { $from ->
        [one] En ajoutant { $amount } au tas { $pile }, on perd.
        [both] En ajoutant { $amount } à chaque tas, on perd.
       *[only] En ajoutant { $amount }, on perd.
      }
   *[other] { $from ->
        [one] En prenant { $amount } dans le tas { $pile }, on perd.
        [both] En prenant { $amount } dans chaque tas, on perd.
       *[only] En prenant { $amount }, on perd.
      }
  }
retry-answer = { $look ->
    [count] { $from ->
        [one] { $name } répond en ajoutant { $amount } au tas { $pile }.
        [both] { $name } répond en ajoutant { $amount } à chaque tas.
       *[only] { $name } répond en ajoutant { $amount }.
      }
   *[other] { $from ->
        [one] { $name } répond en prenant { $amount } dans le tas { $pile }.
        [both] { $name } répond en prenant { $amount } dans chaque tas.
       *[only] { $name } répond en prenant { $amount }.
      }
  }
retry-was-last = C’est le dernier coup.
retry-then-over = Et la partie est terminée.
retry-then-lost = Ensuite, aucun coup ne gagne.

## The list of moves

moves = Coups
history = Historique
no-moves = Aucun coup pour l’instant.
history-took = { $from ->
    [one] { $number }. { $name } : prise de { $amount } dans le tas { $pile }, reste { $left }
    [both] { $number }. { $name } : prise de { $amount } dans chaque tas, reste { $left }
   *[only] { $number }. { $name } : prise de { $amount }, reste { $left }
  }
history-added = { $from ->
    [one] { $number }. { $name } : ajout de { $amount } au tas { $pile }, total { $total }
    [both] { $number }. { $name } : ajout de { $amount } à chaque tas, totaux { $total }
   *[only] { $number }. { $name } : ajout de { $amount }, total { $total }
  }
verdict = { $verdict ->
    [good] Bon coup
    [mistake] Erreur
   *[no-win] Aucun coup gagnant
  }

## Hints

tell-me-more = Dis-m’en plus
open-in-solver = { $look ->
    [count] Résoudre avec des tas
   *[other] Ouvrir dans le solveur
  }
hint-step = Indice { $step } sur { $steps } : { $hint }
suppose-you-start = Imagine que tu commences.
you-can-win = D’ici, tu peux gagner.
question-track = Réfléchis en partant de l’arrivée. Sur quels totaux n’aimerais-tu pas devoir jouer ?
question-one-pile = { $ending ->
    [loses] Que dois-tu laisser pour obliger l’autre à jouer le dernier coup ? Et juste avant ?
   *[wins] Pense à la toute fin. Quel petit tas n’aimerais-tu pas qu’on te laisse ?
  }
question-two-piles = Peux-tu laisser les tas de façon à avoir une réponse à chaque coup ?
question-more-piles = Quelles combinaisons de petits tas n’aimerais-tu pas qu’on te laisse ? Peux-tu en laisser une ?
hint-leave = { $look ->
    [sticks] { $count ->
        [0] Essaie de ne laisser aucune allumette.
        [one] Essaie de laisser { $count } allumette.
       *[other] Essaie de laisser { $count } allumettes.
      }
   *[gems] { $count ->
        [0] Essaie de ne laisser aucune gemme.
        [one] Essaie de laisser { $count } gemme.
       *[other] Essaie de laisser { $count } gemmes.
      }
  }
hint-leave-in-pile = { $look ->
    [sticks] { $count ->
        [0] Essaie de ne laisser aucune allumette dans le tas { $pile }.
        [one] Essaie de laisser { $count } allumette dans le tas { $pile }.
       *[other] Essaie de laisser { $count } allumettes dans le tas { $pile }.
      }
   *[gems] { $count ->
        [0] Essaie de ne laisser aucune gemme dans le tas { $pile }.
        [one] Essaie de laisser { $count } gemme dans le tas { $pile }.
       *[other] Essaie de laisser { $count } gemmes dans le tas { $pile }.
      }
  }
hint-leave-in-both = Essaie de laisser des tas de { $sizes }.
hint-total = { $from ->
    [one] Amène le total du tas { $pile } à { $total }.
    [both] Amène les totaux à { $total }.
   *[only] Amène le total à { $total }.
  }
hint-move = { $look ->
    [count] { $from ->
        [one] Ajoute { $amount } au tas { $pile }.
        [both] Ajoute { $amount } à chaque tas.
       *[only] Ajoute { $amount }.
      }
   *[other] { $from ->
        [one] Prends-en { $amount } dans le tas { $pile }.
        [both] Prends-en { $amount } dans chaque tas.
       *[only] Prends-en { $amount }.
      }
  }
hint-no-winning-move = Il n’y a pas de coup gagnant ici. Pourquoi cette position est-elle si mauvaise ?
hint-nothing-safe = Tu ne peux laisser aucun nombre sûr : chaque coup offre la victoire à l’autre.
hint-undo = Plus tôt, tu pouvais encore gagner. « Annuler » te ramène en arrière.
hint-after-a-slip = L’autre t’a laissé une position perdante : pour l’instant, aucun coup ne marche. Voici comment gagner à sa première erreur.
hint-hope-for-a-slip = Aucun coup ne gagne contre un jeu parfait. Si tu as le choix, un petit coup laisse à l’autre plus d’occasions de se tromper.

## Methods: how to win under some rules

track-as-piles = Imagine que les cases qui restent forment un tas, qui diminue à chaque coup.
method-groups = { $look ->
    [count] Groupe par { $size } les cases qui restent, et ne laisse que des groupes complets.
    [sticks] Groupe les allumettes par { $size }, et ne laisse que des groupes complets.
   *[gems] Groupe les gemmes par { $size }, et ne laisse que des groupes complets.
  }
method-last-aside = { $look ->
    [count] Mets la dernière case de côté.
    [sticks] Mets la dernière allumette de côté.
   *[gems] Mets la dernière gemme de côté.
  }
method-groups-of-the-rest = Groupe les autres par { $size }, et ne laisse que des groupes complets.
method-finish-groups = Quand l’adversaire entame un groupe, tu peux toujours le finir.
method-whole-pile = { $look ->
    [count] Avec un seul tas et sans limite, ajoute tout ce qui manque.
   *[other] Avec un seul tas et sans limite, prends tout.
  }
method-leave-one = { $look ->
    [count] Avec un seul tas et sans limite, ne laisse qu’une case.
    [sticks] Avec un seul tas et sans limite, ne laisse qu’une allumette.
   *[gems] Avec un seul tas et sans limite, ne laisse qu’une gemme.
  }
method-work-up = { $ending ->
    [loses] Va du plus petit tas au plus grand. Un tas où l’on ne peut plus jouer n’est pas sûr : si tu le laisses, tu as joué le dernier coup. Tout autre tas est sûr si aucun coup ne le change en tas sûr. Laisse toujours un tas sûr : qui le reçoit perd.
   *[wins] Va du plus petit tas au plus grand. Un tas est sûr si aucun coup ne le change en un autre tas sûr. Laisse toujours un tas sûr : qui le reçoit perd.
  }
method-safe-sizes = { $count ->
    [one] Ici, la taille sûre est { $sizes }.
   *[other] Ici, les tailles sûres sont { $sizes }.
  }
method-safe-within-reach = { $count ->
    [one] À un coup d’ici, { $sizes } est une taille sûre.
   *[other] À un coup d’ici, { $sizes } sont des tailles sûres.
  }
method-mirror = Rends les deux tas égaux. Ensuite, imite chaque coup dans l’autre tas.
method-worth-left-over = La valeur d’un tas, c’est ce qui reste quand on a fait des groupes de { $size }.
method-worth-out-of-reach = La valeur d’un tas est le plus petit nombre, à partir de 0, qui manque parmi les valeurs des tas qu’on peut laisser en un coup.
method-split-piles = Décompose chaque tas en paquets de 1, 2, 4, 8, etc., en commençant par le plus gros.
method-split-worths = Décompose la valeur de chaque tas en paquets de 1, 2, 4, 8, etc., en commençant par le plus gros.
method-pair-up = Joue de façon que chaque paquet fasse la paire avec un autre de même taille.
method-switch = Vers la fin, ça s’inverse : si aucun tas ne dépasse 1 après ton coup, laisse un nombre impair de tas de 1.
method-switch-worths = Vers la fin, ça s’inverse : si aucun tas ne vaut plus de 1 après ton coup, laisse un nombre impair de tas qui valent 1.

## Why?

why-whose-move = { $who ->
    [you] Ici, c’est à toi de jouer.
   *[other] Ici, c’est à { $name } de jouer.
  }
why-a-mistake = { $who ->
    [you] Voici pourquoi c’était une erreur : maintenant, c’est à toi de jouer.
   *[other] Voici pourquoi c’était une erreur : maintenant, c’est à { $name } de jouer.
  }
why-game-over = { $ending ->
    [loses] On ne peut plus jouer. Celui qui a joué en dernier a perdu.
   *[wins] On ne peut plus jouer. Celui qui a joué en dernier a gagné.
  }
why-whole-pile = Celui qui doit jouer peut le faire, et gagner.
why-just-one = Il n’y en a déjà plus qu’une, donc celui qui doit jouer perd.
why-only-the-last = { $look ->
    [count] Il ne reste que la dernière case, donc celui qui doit jouer perd.
    [sticks] Il ne reste que la dernière allumette, donc celui qui doit jouer perd.
   *[gems] Il ne reste que la dernière gemme, donc celui qui doit jouer perd.
  }
why-full-groups = { $count ->
    [one] Ici, ça fait { $groups } groupe complet, et il ne reste rien.
   *[other] Ici, ça fait { $groups } groupes complets, et il ne reste rien.
  }
why-groups-and-left-over = { $count ->
    [0] Ici, il n’y en a pas assez pour faire un groupe.
    [one] Ici, ça fait { $groups } groupe complet, et il en reste { $remainder }.
   *[other] Ici, ça fait { $groups } groupes complets, et il en reste { $remainder }.
  }
why-never-gets-the-last = { $look ->
    [count] Celui qui doit jouer est obligé d’entamer un groupe, et n’atteindra jamais la dernière case.
    [sticks] Celui qui doit jouer est obligé d’entamer un groupe, et n’aura jamais la dernière allumette.
   *[gems] Celui qui doit jouer est obligé d’entamer un groupe, et n’aura jamais la dernière gemme.
  }
why-stuck-with-the-last = { $look ->
    [count] Celui qui doit jouer est obligé d’entamer un groupe, et finira sur la dernière case.
    [sticks] Celui qui doit jouer est obligé d’entamer un groupe, et se retrouvera avec la dernière allumette.
   *[gems] Celui qui doit jouer est obligé d’entamer un groupe, et se retrouvera avec la dernière gemme.
  }
why-take-left-over = { $look ->
    [count] Celui qui doit jouer peut ajouter { $remainder } et gagner.
   *[other] Celui qui doit jouer peut en prendre { $remainder } et gagner.
  }
why-reaches-safe = { $look ->
    [count] À { $size }, celui qui doit jouer peut gagner (G) : en ajoutant { $amount }, il laisse { $left }, un nombre sûr, car perdant pour l’autre (P).
   *[other] À { $size }, celui qui doit jouer peut gagner (G) : en prenant { $amount }, il laisse { $left }, un nombre sûr, car perdant pour l’autre (P).
  }
why-reaches-no-safe = À { $size }, celui qui doit jouer perd (P) : aucun coup ne laisse un tas sûr.
why-only-ones = Tout s’est inversé : aucun tas ne vaut plus de 1. Tas qui valent 1 : { $ones }.
why-ones-odd = C’est impair, donc celui qui doit jouer perd.
why-ones-even = C’est pair, donc celui qui doit jouer peut gagner.
why-time-to-switch = C’est ici que ça s’inverse : un seul tas vaut plus de 1. Celui qui doit jouer peut gagner en le réduisant pour laisser un nombre impair de tas qui valent 1.
why-all-paired = Dans chaque colonne, tout va par paires. Celui qui doit jouer est obligé de casser une paire, et l’autre peut toujours la réparer.
why-unpaired = { $count ->
    [one] Dans la colonne des { $columns }, un paquet reste seul. Celui qui doit jouer peut tout remettre par paires et gagner.
   *[other] Dans chacune des colonnes { $columns }, un paquet reste seul. Celui qui doit jouer peut tout remettre par paires et gagner.
  }

why-advised = { $look ->
    [count] { $from ->
        [both] Le bon coup : ajouter { $amount } à chaque tas ; il restera { $left } à parcourir.
       *[one] Le bon coup : ajouter { $amount } au tas { $pile } ; il restera { $left } à parcourir.
      }
   *[other] { $from ->
        [both] Le bon coup : en prendre { $amount } dans chaque tas, pour laisser { $left }.
       *[one] Le bon coup : en prendre { $amount } dans le tas { $pile }, pour laisser { $left }.
      }
  }

picture-the-last = la dernière
picture-many-groups = { $groups } groupes de { $size }
picture-left-over = reste { $remainder }
picture-pile = { $look ->
    [count] { $pile } : encore { $size }
   *[other] { $pile } : { $size }
  }
picture-pile-worth = { $look ->
    [count] { $pile } : encore { $size }, valeur { $worth }
   *[other] { $pile } : { $size }, valeur { $worth }
  }
picture-paired = Par paires ?
yes = oui
no = non
letter-win = G
letter-loss = P

## Fibonacci Nim

fibonacci-name = Fibonacci
fibonacci-title = Nim de Fibonacci, tas de { $size }
fibonacci-limit = { $look ->
    [count] { $most ->
        [1] Ajoute 1.
       *[other] Ajoute de 1 à { $most }.
      }
   *[other] { $most ->
        [1] Prends 1.
       *[other] Prends de 1 à { $most }.
      }
  }
fibonacci-rule = L’autre aura droit au double.
fibonacci-rule-at-the-end = { $look ->
    [count] Ajoute jusqu’au double du coup précédent.
   *[other] Prends jusqu’au double du coup précédent.
  }
fibonacci-question = Un gros coup permet à l’autre de finir. Quels tas n’aimerais-tu pas qu’on te laisse après un petit coup ?
fibonacci-method = { $look ->
    [count] Décompose le tas en nombres de Fibonacci (1, 2, 3, 5, 8, 13, etc.), en commençant par le plus grand. Ajoute la plus petite part.
   *[other] Décompose le tas en nombres de Fibonacci (1, 2, 3, 5, 8, 13, etc.), en commençant par le plus grand. Prends la plus petite part.
  }
fibonacci-sum = { $count ->
    [1] { $size } est un nombre de Fibonacci : il n’y a donc qu’une part.
   *[other] Ici, { $size } = { $sum }.
  }
fibonacci-in-reach = { $look ->
    [count] Celui qui doit jouer peut ajouter { $smallest } et gagner, car le double reste plus petit que toute autre part.
   *[other] Celui qui doit jouer peut en prendre { $smallest } et gagner, car le double reste plus petit que toute autre part.
  }
fibonacci-out-of-reach = La limite est { $most }, donc { $smallest } est hors de portée, et celui qui doit jouer perd.
fibonacci-one-pile = Le Nim de Fibonacci se joue avec un seul tas, pas { $count }.
fibonacci-too-small = Le Nim de Fibonacci demande un tas d’au moins 2, car on ne peut pas tout prendre au premier coup.
fibonacci-last-loses = Au Nim de Fibonacci, la dernière pièce fait gagner. Si elle faisait perdre, tout se jouerait au premier coup : il suffirait de tout prendre sauf une.

## Wythoff’s game

wythoff-name = Wythoff
wythoff-title = { $ending ->
    [loses] Jeu de Wythoff, tas de { $a } et { $b } ; la dernière perd
   *[wins] Jeu de Wythoff, tas de { $a } et { $b } ; la dernière gagne
  }
wythoff-rule = { $look ->
    [count] Ajoute à un seul tas, ou autant aux deux.
   *[other] Prends dans un tas, ou autant dans les deux.
  }
wythoff-question = Réfléchis en partant de la fin. Quelle paire de petits tas n’aimerais-tu pas qu’on te laisse ?
wythoff-pair = ({ $a }, { $b })
wythoff-method = Laisse toujours une paire sûre, dans un sens ou dans l’autre : { $pairs }. Chaque nouvelle paire commence par le plus petit nombre pas encore utilisé, et son écart augmente de 1.
wythoff-reaches-safe = Depuis { $here }, celui qui doit jouer peut atteindre la paire sûre { $safe }, et gagner.
wythoff-is-safe = { $here } est une paire sûre. Aucun coup ne mène à une autre, donc celui qui doit jouer perd.
wythoff-safe-squares = Les cases sûres suivent deux lignes. Le tas A se lit vers la droite, et le tas B vers le haut.
wythoff-two-piles = Le jeu de Wythoff se joue avec deux tas, par exemple 8, 6. Ici, il y en a { $count }.
queen-board = L’échiquier de la reine. Les flèches gauche et bas choisissent une case, et Entrée joue le coup.

## The setup form

setup = Plus de choix
setup-opponent = Adversaire
setup-name = Nom du joueur { $number }
setup-game = Jeu
setup-more-games = Autres jeux
setup-starter = Qui commence
solo-explained = Tu joues tous les coups. Personne ne gagne, et rien n’est enregistré.
setup-coin = Pile ou face
setup-more-rules = Autres règles
setup-piles = Tas
setup-one-pile = Un seul
setup-several-piles = Plusieurs
setup-pieces = Pièces
look = { $look ->
    [count] Piste numérique
    [sticks] Allumettes
   *[gems] Gemmes
  }
setup-hints = Autoriser les indices et l’annulation
setup-pending = S’applique à la prochaine partie
field-pile-size = Taille du tas
field-pile-sizes = Tailles des tas
field-target = Nombre à atteindre
field-last-amount = Prise du coup précédent (vide au début)
field-most = { $look ->
    [count] Ajout maximal
   *[other] Prise maximale
  }
field-amounts = { $look ->
    [count] Ajouts permis
   *[other] Prises permises
  }
amounts-kind = Prise à chaque coup
amounts-kind-up-to = Avec limite
amounts-kind-any = Sans limite
amounts-kind-listed = Selon une liste
ending-legend = Le dernier coup
ending-choice = { $ending ->
    [loses] Fait perdre
   *[wins] Fait gagner
  }

## Matches

match-legend = Match
match-none = Une partie
match-first-to = Premier à { $wins }
match-vary = Un nouveau tas toutes les deux parties
new-match = Nouveau match
match-game = Partie { $number }.
match-level = Égalité, { $wins } partout.
match-leads = { $who ->
    [you] Tu mènes { $most } à { $least }.
   *[other] { $name } mène { $most } à { $least }.
  }
match-won = { $who ->
    [you] Tu gagnes le match !
   *[other] { $name } gagne le match !
  }
match-final-score = { $who ->
    [you] Tu remportes le match { $most } à { $least }.
   *[other] { $name } remporte le match { $most } à { $least }.
  }
matches-won = Matchs gagnés
match-decided = Cette partie a conclu un match, { $one } à { $two }.

## Games by link. $friend is named if they typed a $name, and otherwise unnamed.

away-explained = Joue avec ces règles en échangeant des liens avec un ami.
away-title = { $friend ->
    [unnamed] Une partie à distance
   *[named] Une partie avec { $name }
  }
away-waiting = { $friend ->
    [unnamed] On attend ton ami.
   *[named] On attend { $name }.
  }
away-own-move = { $friend ->
    [unnamed] C’est à toi de jouer.
   *[named] C’est à toi de jouer contre { $name }.
  }
away-unsent = { $friend ->
    [unnamed] Envoie le lien à ton ami.
   *[named] Envoie le lien à { $name }.
  }
away-won = { $friend ->
    [unnamed] Victoire contre un ami à distance
   *[named] Victoire contre { $name }
  }
away-lost = { $friend ->
    [unnamed] Défaite contre un ami à distance
   *[named] Défaite contre { $name }
  }
away-next-move = Joue ton coup. Tu auras ensuite un lien à envoyer à ton ami.
away-next-send = Maintenant, envoie le lien. Ton ami l’ouvre, joue et t’en renvoie un.
away-next-send-result = Envoie ce dernier lien, pour que ton ami voie la fin de la partie.
away-next-wait = Quand ton ami te renvoie un lien, ouvre-le pour continuer.
away-next-nothing = La partie est terminée, et elle figure dans tes scores.
away-send = Envoyer mon coup
away-send-invitation = Envoyer l’invitation
away-name-tool = Nom
away-name-note = Tu peux laisser vide. Si tu écris un nom, il figurera dans les liens de cette partie.
away-leave = Quitter
away-games = Parties à distance
away-details = { $count ->
    [one] { $game }, { $count } coup
   *[other] { $game }, { $count } coups
  }
away-remove = Retirer de la liste : { $title }
away-put-back = La remettre dans la liste
away-old-link = C’était un ancien lien. La partie a continué, et voici la dernière position.
away-moves-from-elsewhere = Ce lien contient des coups de ton camp qui n’ont pas été joués dans ce navigateur. Si tu ne les as pas joués ailleurs, demande à ton ami.
away-differs-at = Dans ce lien, le coup { $number } n’est pas celui que ce navigateur a vu. Rien n’a changé : voici la partie telle qu’elle était.
away-differs = Dans ce lien, le début de la partie n’est pas celui que ce navigateur a vu. Rien n’a changé : voici la partie telle qu’elle était.

## Sharing

share = Partager
share-setup = Copier le lien vers ces règles
share-game = Copier le lien vers cette partie
share-link = Lien
share-copied = Copié. Les liens ne contiennent aucun nom.
share-by-hand = Copie le lien ci-dessous.
send-copied = Le lien est copié. Colle-le dans un message.
share-mistake = Pas copié : il y a une erreur dans tes choix.

## Scores and records

scoreboard = Tableau des scores
scoreboard-empty = Termine une partie, et son score s’affichera ici.
column-level = Niveau
column-wins = Gagnées
column-losses = Perdues
column-assisted = Avec aide
column-rate = Réussite
column-streak = Série
column-best-streak = Série record
percent = { $percent } %
head-to-head = { $one }{"\u2003"}{ $one_wins } – { $two_wins }{"\u2003"}{ $two }
records-loading = Chargement de tes parties…
records-none = Pas encore de partie
records-invitation = Termine une partie dans « Jouer », et tu la retrouveras ici. Sasquatch t’attend.
records-play = Faire une partie
records-filter = Afficher
records-all = Tout
records-more-rules = Ce sont les dernières règles avec lesquelles tu as joué. Choisis-en d’autres dans « Afficher ».
recent-form = Derniers résultats, du plus ancien au plus récent : victoires en haut, défaites en bas
past-games = Parties jouées
game-count = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
  }
show-more = Voir plus
result-beat = { $winner } a battu { $loser }
result-won = Victoire au niveau { $level }
result-lost = Défaite au niveau { $level }
result-assisted = { $result } (avec aide)
game-details = { $title } · { $time }
review-game = Revoir : { $result }, { $details }

## Export, import and clearing

keep-records = Garde tes scores
where-records-live = Tes scores ne sont que dans ce navigateur : il n’y a pas de compte. Les navigateurs peuvent les effacer (Safari le fait après une semaine sans visite, sauf si le jeu est sur ton écran d’accueil), alors exporte-les de temps en temps.
export = Exporter
export-json = Exporter en JSON
export-csv = Exporter en CSV
import = Importer
clear-records = Effacer les scores
undo-clear = Annuler l’effacement
unreadable-items = { $count ->
    [one] { $count } élément enregistré n’a pas pu être lu. Rien n’a été supprimé, et l’export JSON contient tout.
   *[other] { $count } éléments enregistrés n’ont pas pu être lus. Rien n’a été supprimé, et l’export JSON contient tout.
  }
cleared = { $count ->
    [one] { $count } partie effacée. Tu as { $days } jours pour annuler.
   *[other] { $count } parties effacées. Tu as { $days } jours pour annuler.
  }
cleared-in-tab = { $count ->
    [one] { $count } partie effacée. Le stockage est plein : tu ne pourras plus annuler une fois cet onglet fermé.
   *[other] { $count } parties effacées. Le stockage est plein : tu ne pourras plus annuler une fois cet onglet fermé.
  }
delete-for-good = Supprimer pour de bon
deleted-for-good = Les parties effacées sont supprimées pour de bon.
not-cleared = Rien n’a été effacé : ce navigateur a refusé de garder la sauvegarde qui permet d’annuler.
brought-back = { $count ->
    [one] { $count } partie récupérée.
   *[other] { $count } parties récupérées.
  }
imported-games = { $count ->
    [one] { $count } partie ajoutée.
   *[other] { $count } parties ajoutées.
  }
imported-known = Déjà présentes : { $count }.
imported-unreadable = Illisibles : { $count }.
imported-progress = { $count ->
    [one] Progrès ajoutés pour { $count } défi.
   *[other] Progrès ajoutés pour { $count } défis.
  }
imported-unfinished = { $count ->
    [one] La partie en cours du fichier t’attend dans « Jouer », sur la table ou sous « Reprendre ».
   *[other] Les parties en cours du fichier t’attendent dans « Jouer », sur la table et sous « Reprendre ».
  }
imported-no-room-to-play = Une partie en cours du fichier a été laissée de côté, car elle remplacerait une des tiennes. Termine la tienne, puis importe de nouveau.
imported-settings = Les réglages et les noms du fichier ont été repris.
imported-settings-on-offer = Tes réglages et tes noms ont été gardés ; ceux du fichier sont différents.
use-file-settings = Utiliser les réglages du fichier
took-file-settings = Les réglages et les noms du fichier sont maintenant les tiens.
imported-storage-full = Le stockage de ce navigateur est plein.
imported-storage-blocked = Ce navigateur bloque le stockage.
imported-refused = { $count ->
    [one] { $count } partie n’a pas été gardée.
   *[other] { $count } parties n’ont pas été gardées.
  }
imported-others-unsaved = Les réglages, les progrès ou la partie en cours du fichier n’ont pas été enregistrés, et disparaîtront quand tu partiras.
imported-keep-the-file = Garde le fichier : tout y est encore.
imported-days = { $count ->
    [one] { $count } énigme du jour ajoutée.
   *[other] { $count } énigmes du jour ajoutées.
  }
imported-homework = Les devoirs et les copies du fichier ont été ajoutés.
imported-machines = { $count ->
    [one] { $count } machine qui apprend a été ajoutée.
   *[other] { $count } machines qui apprennent ont été ajoutées.
  }
imported-away = { $count ->
    [one] { $count } partie à distance ajoutée.
   *[other] { $count } parties à distance ajoutées.
  }
skipped-daily = Une énigme du jour : { $reason }
skipped-homework = Un devoir : { $reason }
skipped-machine = Une machine qui apprend : { $reason }
skipped-away = Une partie à distance : { $reason }
skipped-lesson = Un défi en cours : { $reason }
skipped-strip = Une bande numérique : { $reason }
skipped-game = Partie { $number } : { $reason }
skipped-progress = Progrès : { $reason }
skipped-settings = Réglages : { $reason }
skipped-unfinished = La partie en cours : { $reason }

## The spreadsheet of games

csv-two-players = Deux joueurs
csv-finished = terminée le
csv-game = jeu
csv-piles = tas
csv-take = prise
csv-last = dernier coup
csv-opponent = adversaire
csv-player-1 = joueur 1
csv-player-2 = joueur 2
csv-first = premier à jouer
csv-winner = vainqueur
csv-assisted = avec aide
csv-moves = coups
csv-ending = { $ending ->
    [loses] perd
   *[wins] gagne
  }

## The solver

solver-piles-note = De un à huit tas, par exemple 3, 5, 7.
solver-read-as = Lu comme { $count } tas : { $sizes }.
solver-other-reading = { $count ->
    [one] Je voulais dire un seul tas de { $sizes }
   *[other] Je voulais dire des tas de { $sizes }
  }
solver-opening-moves = Une partie ne peut pas commencer ainsi : elle s’ouvre donc sur les coups qui mènent ici, et compte comme un entraînement.
solver-answer = La réponse
solver-waiting = La réponse s’affichera dès que les nombres ci-dessus seront valides.
solver-wins = Celui qui doit jouer gagne.
solver-loses = Celui qui doit jouer perd.
solver-take = { $from ->
    [one] Prends-en { $amounts } dans le tas { $pile }, pour laisser { $left }.
    [both] Prends-en { $amounts } dans chaque tas, pour laisser { $left }.
   *[only] Prends-en { $amounts }, pour laisser { $left }.
  }
solver-or-take = { $from ->
    [both] Ou prends-en { $amounts } dans chaque tas, pour laisser { $left }.
   *[one] Ou prends-en { $amounts } dans le tas { $pile }, pour laisser { $left }.
  }
solver-game-over = On ne peut plus jouer : la partie est déjà terminée.
solver-every-move-loses = Tous les coups perdent contre un jeu parfait.
solver-play = Jouer cette position
solver-too-large-to-play = Pour jouer une position, ne dépasse pas { $most } par tas.

## The solver’s working. A pile’s worth is its Grundy value.

working = Voir le raisonnement
working-table = Un seul tas, taille par taille
working-legend = Chaque case montre une taille et, en dessous, sa valeur. Les cases rondes et dorées sont les tailles sûres, à laisser à l’autre. Choisis-en une pour voir pourquoi.
working-cell = Taille { $size } : valeur { $value }
working-safe-cell = Taille { $size } : valeur { $value }, taille sûre
working-period = Les valeurs sont périodiques, de période { $length }, à partir de la taille { $start }.
working-proof = { $count ->
    [one] C’est démontré : une valeur ne dépend que de la précédente, et l’une d’elles se répète.
   *[other] C’est démontré : une valeur ne dépend que des { $count } précédentes, et { $count } valeurs de suite se répètent.
  }
working-no-period-found = Aucune période n’a été trouvée jusqu’à la taille { $most }.
working-never-periodic = Il n’y a pas de période : quand on prend sans limite, la valeur d’un tas est sa taille.
working-no-move = { $ending ->
    [loses] À { $size }, aucun coup n’est possible, donc la valeur est 0. Ce n’est pas une taille sûre : en la laissant, tu aurais joué le dernier coup.
   *[wins] À { $size }, aucun coup n’est possible, donc la valeur est 0. C’est une taille sûre : en la laissant, tu aurais joué le dernier coup.
  }
working-reaches = { $count ->
    [one] Depuis { $size }, un coup mène à { $sizes }, qui vaut { $values }.
   *[other] Depuis { $size }, un coup mène aux tailles { $sizes }, qui valent { $values }.
  }
working-mex = Le plus petit nombre qui manque est { $value }, donc { $size } vaut { $value }.
working-safe = Aucun coup ne laisse une taille sûre, donc { $size } est une taille sûre.
working-not-safe = L’autre pourrait laisser la taille sûre { $safe }, donc { $size } n’est pas une taille sûre.
working-show-all = Afficher les tailles jusqu’à { $most }
working-download = Télécharger le tableau en CSV
working-piles = Tous les tas ensemble
working-pile = Tas
working-size = Taille
working-worth = Valeur
working-binary = Binaire
working-sum = Somme de Nim
working-how-to-add = Additionne les valeurs en binaire, sans retenue : une colonne donne 1 si elle contient un nombre impair de 1.
working-sum-zero = La somme de Nim est 0, donc ces tas forment une position sûre à laisser : celui qui doit jouer perd.
working-sum-not-zero = La somme de Nim est { $sum }, et non 0, donc celui qui doit jouer gagne.
working-exception = Quand le dernier coup fait perdre, il y a une exception : dès qu’aucun tas ne vaut plus de 1, la somme de Nim à laisser est 1, et non 0.
working-exception-applies = { $sum ->
    [1] L’exception s’applique ici. La somme de Nim est 1, donc celui qui doit jouer perd.
   *[other] L’exception s’applique ici. La somme de Nim est 0, donc celui qui doit jouer gagne.
  }
working-move = On gagne en prenant { $amounts } dans le tas { $pile } : sa valeur passe de { $before } à { $after }.
working-words = Vocabulaire
term-safe = Position perdante (P-position)
term-safe-means = À laisser : celui qui vient de jouer gagne.
term-unsafe = Position gagnante (N-position)
term-unsafe-means = À ne pas laisser : celui qui doit jouer gagne.
term-worth = Nombre de Grundy
term-worth-means = La valeur d’un tas.
term-mex = Mex
term-mex-means = Le plus petit nombre, à partir de 0, qui manque dans une liste.
term-misere = Version misère
term-misere-means = Le dernier coup fait perdre.
csv-size = taille
csv-value = nombre de Grundy
csv-safe = taille sûre

## The number strip

strip = La bande numérique
strip-invitation = Tu bloques ? Marque les tas gagnants et les tas perdants, et regarde un motif apparaître.
strip-open = Ouvrir la bande numérique
strip-instructions = Chaque case dit combien il reste de pièces, et c’est à toi de jouer. Peux-tu gagner à coup sûr ? Marque chaque nombre : G pour gagnant, P pour perdant. À 0, la partie est terminée : cette case est déjà remplie. Continue avec 1, puis 2…
strip-taps = Touche une fois pour G, deux fois pour P.
strip-winning = { $size } : position gagnante
strip-losing = { $size } : position perdante
strip-unmarked = { $size } : sans marque
strip-check = Vérifier
strip-clear = Effacer
strip-print = Imprimer
worksheet-name = Nom
worksheet-date = Date
worksheet-with-answers = Imprimer aussi le corrigé
worksheet-answers = Corrigé
strip-back = Retour aux défis
strip-change-rules = Changer les règles
strip-limits = La bande montre les tailles jusqu’à { $most }. Si tu changes les règles, tes marques restent avec les anciennes.
strip-one-pile = La bande numérique ne sert que pour un tas : elle montre donc le plus grand.
strip-look-again = Regarde encore le { $size }.
strip-no-move-fits = Aucun coup n’est possible, donc la partie est terminée, comme à 0.
strip-wins-by-taking = Prends-en { $amount } et tu laisses { $left }, une position perdante pour l’autre.
strip-every-move-loses = Quoi que tu joues, l’autre gagne ensuite : { $moves }.
strip-move = prendre { $amount } laisse { $left }
strip-so-far = Aucune erreur pour l’instant. Maintenant, réfléchis au { $size }.
strip-right = Tout est juste ! Les positions perdantes sont { $sizes }. Ce sont les nombres sûrs, à laisser à l’autre. Que remarques-tu ?

## The ladder

ladder-title = Apprends à gagner
ladder-invitation = Sasquatch ne se trompe jamais, mais on peut le battre. Découvre comment, un petit défi après l’autre.
ladder-progress = Défis réussis : { $won } sur { $all }.
ladder-complete = Tu as réussi tous les défis. Sasquatch est parti bouder dans les bois.
ladder-bonus-left = Tu as gagné la finale, et Sasquatch boude. Il te réserve deux jeux plus étranges.
ladder-bonus = Bonus : deux jeux plus étranges
ladder-start = Commencer : { $title }
ladder-next = Suivant : { $title }
ladder-beat-hard = Gagner au niveau Expert
won-with-help = Réussi avec aide
won-alone = Réussi sans aide
tried = Essayé
won-before-moves-were-kept = Tu as réussi ce défi quand les coups n’étaient pas encore enregistrés. Réussis-le encore une fois pour le rendre.
challenge-won-in-secret = Comment as-tu fait ? Peux-tu l’expliquer avec tes mots ?
numbered-challenge = { $number }. { $title }
run-so-far = { $title } : { $won ->
    [one] { $won } victoire sur { $needed }
   *[other] { $won } victoires sur { $needed }
  }
next-challenge = Défi suivant
back-to-ladder = Retour aux défis
next-game = Partie suivante
try-alone = Essayer sans aide
new-pile = Autre tas
ladder = Défis
work-it-out = Chercher sur la bande numérique
run-practice = { $won ->
    [0] C’était un entraînement. Maintenant, gagne trois fois de suite !
   *[other] C’était un entraînement. Ta série reste à { $won }.
  }
run-goes-on = { $won ->
    [1] Et d’une ! Plus que { $to_go } !
   *[other] Ça fait { $won } de suite. Plus que { $to_go } !
  }
run-ended = La série repart de zéro.
starter-decided-it = Tout s’est joué au choix du premier joueur.

## The learning machine. It has a cup for each size of the pile, and in each a token for each amount.

machine = Une machine qui apprend
machine-invitation = Elle n’est faite que de gobelets et de jetons, et ne connaît que les règles. Bats-la tant que tu le peux encore.
machine-open = Ouvrir la machine qui apprend
machine-how = Chaque gobelet correspond à un nombre de pièces restantes. La machine y tire un jeton au hasard et prend le nombre indiqué.
machine-play-it = Joue contre elle ici. Elle apprend à chaque partie.
machine-game-over = Voici le dernier gobelet qu’elle a utilisé.
machine-drawing = La machine tire un jeton…
machine-drew = Dans le gobelet { $size }, elle a tiré un jeton marqué { $amount }.
machine-drew-nothing = Le gobelet { $size } est vide : elle s’attend à perdre, et se contente de prendre { $amount }.
machine-won = La machine a gagné.
machine-lost = La machine a perdu.
machine-played-itself = La machine a joué les deux camps : elle a donc gagné une fois et perdu une fois.
machine-keeps-all = Ses jetons ne changent pas.
machine-knew-it-was-lost = Elle n’avait aucun jeton à jeter, donc rien ne change.
machine-discarded = Le dernier jeton tiré l’a fait perdre, alors elle le jette : le { $amount } du gobelet { $size }.
machine-tokens = { $count ->
    [one] { $count } jeton marqué { $amount } dans le gobelet { $size }
   *[other] { $count } jetons marqués { $amount } dans le gobelet { $size }
  }
machine-tokens-in-cups = des jetons pareils à ceux tirés dans les gobelets { $sizes }
machine-added = Pour jouer plus souvent les coups gagnants, elle ajoute { $tokens }.
machine-removed = Pour jouer moins souvent les coups perdants, elle retire { $tokens }.
machine-refilled = Le gobelet { $size } est vide : il reçoit de nouveau un jeton de chaque sorte.
machine-held = { $count ->
    [one] { $count } jeton marqué { $amount }
   *[other] { $count } jetons marqués { $amount }
  }
machine-cup = Le gobelet { $size } contient { $tokens }.
machine-empty-cup = Le gobelet { $size } est vide.
machine-train = { $count ->
    [one] Simuler { $count } partie
   *[other] Simuler { $count } parties
  }
machine-games = Parties jouées : { $count }
machine-training = Entraînement…
machine-stop = Arrêter
machine-rival = Elle s’entraîne contre
rival-perfect = Un jeu parfait
rival-random = Le hasard
rival-itself = Elle-même
machine-chart = Fait-elle des progrès ?
machine-no-games = Joue contre elle ou entraîne-la, et un graphique se dessinera ici.
machine-recent-wins = { $count ->
    [one] Victoires à sa dernière partie : { $percent } %
   *[other] Victoires sur ses { $count } dernières parties : { $percent } %
  }
machine-most-possible = Le maximum possible à la longue : { $percent } %
machine-sure-share = Positions gagnantes où elle ne se trompe jamais : { $percent } %
machine-marks = Marquer les gobelets (cela dévoile l’astuce)
machine-sure = Elle joue toujours un coup gagnant.
machine-unsure = Elle peut encore se tromper.
machine-unwinnable = Ici, aucun coup ne gagne.
machine-way = Comment elle apprend
machine-after-a-game = Après une partie
machine-discard = Jeter un jeton
machine-reward = Ajouter et retirer des jetons
machine-discard-explained = Après une défaite, elle jette le dernier jeton tiré, et un gobelet vide signifie qu’elle a perdu d’avance.
machine-reward-explained = Pour chaque jeton tiré, elle en ajoute de pareils après une victoire, et en retire après une défaite. Un gobelet vide est rempli de nouveau.
machine-add = Jetons à ajouter après une victoire
machine-remove = Jetons à retirer après une défaite
machine-forget = Tout oublier
machine-recall = { $count ->
    [one] Annuler : récupérer { $count } partie
   *[other] Annuler : récupérer { $count } parties
  }
machine-print = Imprimer étiquettes et jetons
machine-rules-note = Chaque règle du jeu a sa propre machine, qui garde ce qu’elle a appris.
machine-kit = Colle chaque étiquette sur un gobelet, et mets dedans les jetons imprimés à côté. Quand c’est à la machine de jouer, tire un jeton dans le gobelet qui correspond au nombre de pièces restantes.
machine-label = Reste { $count }
machine-one-pile = La machine joue avec un seul tas.
machine-pile-size = La machine a besoin d’un tas de { $most } au maximum, où un coup est possible.
machine-amounts = La machine accepte au maximum { $most } prises différentes.

## The daily puzzle

daily = Énigme du jour
daily-invitation = Une position par jour, la même pour tout le monde. Celle du lundi est facile, celle du dimanche beaucoup moins.
daily-open = Tenter l’énigme du jour
daily-title = Énigme du { $date }
daily-practice-title = Entraînement : l’énigme du { $date }
daily-practice = Elle ne compte pas pour ta série.
daily-task = Tu commences, et tu peux gagner. Pas d’indices !
daily-tries = Essais jusqu’ici : { $count }.
daily-won = { $count ->
    [one] Réussie du premier coup.
   *[other] Réussie en { $count } essais.
  }
daily-streak = { $count ->
    [one] Série : { $count } jour.
   *[other] Série : { $count } jours.
  }
daily-come-back = L’énigme du jour est résolue. Une autre t’attend demain.
daily-now-from-the-start = C’était un entraînement. Maintenant, gagne depuis le début !
daily-share = Partager mon résultat
daily-line = Ton résultat
daily-copied = Copié. Ça ne dévoile rien.
daily-copy-by-hand = Copie la ligne ci-dessous.
daily-result = { $count ->
    [one] J’ai résolu l’énigme Nim du { $date } au premier essai.
   *[other] J’ai résolu l’énigme Nim du { $date } en { $count } essais.
  }

## Challenges. Each key ends in the challenge's id. The idea is shown only after a win.

challenge-tiny = Un tout petit tas
    .question = Juste quelques gemmes. Peux-tu t’arranger pour que la dernière soit à toi ?
    .idea = Laisses-en 4. Quoi que Sasquatch prenne, tu peux prendre le reste.
challenge-who-starts = Après toi ?
    .question = Cette fois, tu choisis qui commence. Vaut-il toujours mieux jouer en premier ?
    .idea = Certains tas sont des pièges. Avec 6 ou 7 gemmes, commence. Avec 4 ou 8, fais preuve de politesse : laisse l’autre commencer.
challenge-stepping-stones = De pierre en pierre
    .question = Tu connais un bon nombre à laisser. Comment y arriver à coup sûr ?
    .idea = 4, 8 et 12 sont des nombres sûrs, à laisser à l’autre. Depuis chacun, tu peux toujours atteindre le suivant.
challenge-full-game = La grande partie
    .question = Un gros tas, et pas le droit à l’erreur. Où veux-tu arriver d’abord ?
    .idea = Laisse un nombre de la table de 4, par exemple 20. Ensuite, arrange-toi pour que le coup de Sasquatch et le tien fassent 4 en tout.
challenge-bigger-hands = À pleines mains
    .question = Maintenant, tu peux en prendre plus à la fois. Tes anciens nombres sont-ils toujours sûrs ?
    .idea = Ajoute 1 au maximum que tu peux prendre. Tes nombres sûrs sont dans la table de ce nombre.
challenge-hot-potato = La patate chaude
    .question = Attention : maintenant, la dernière allumette fait perdre. Que veux-tu laisser à la toute fin ?
    .idea = Mets la dernière allumette de côté, et joue comme avant avec les autres. Laisses-en 1, 5, 9 ou 13.
challenge-mind-the-gap = Le 2 interdit
    .question = Interdit d’en prendre 2. Commence petit : quels tas n’aimerais-tu pas qu’on te laisse ?
    .idea = Pars de 0, puis passe à 1, à 2… Un nombre est sûr si aucun coup ne le change en un autre nombre sûr : 0, 2, 7, 9, 14.
challenge-two-piles = Deux tas
    .question = Prends-en autant que tu veux, dans un seul tas. Comment avoir toujours une réponse ?
    .idea = Rends les tas égaux. Ensuite, fais le miroir : imite chaque coup dans l’autre tas.
challenge-third-pile = Un troisième tas
    .question = Trois petits tas. Peux-tu empêcher Sasquatch de faire le miroir ?
    .idea = 1, 2, 3 est une position sûre, à laisser à l’autre. Quoi qu’il arrive ensuite, tu peux faire deux tas égaux.
challenge-three-piles = Par paires
    .question = Imagine chaque tas en paquets de 4, 2 et 1. Qu’ont de spécial les tas que tu aimes laisser ?
    .idea = Décompose chaque tas en 4, 2 et 1. Laisse des tas où chaque paquet fait la paire avec un autre de même taille.
challenge-marienbad = Marienbad
    .question = Quatre rangées, tu choisis qui commence, et la dernière allumette fait perdre. Quand dois-tu changer de plan ?
    .idea = Mets les paquets par paires, comme avant. Si ton coup ne laisse que des allumettes seules, fais l’inverse : laisses-en un nombre impair.
challenge-finale = La finale
    .question = De nouvelles règles à chaque partie, et pas d’indices. Choisis qui commence, et gagne trois fois de suite. Passer une partie met fin à la série.
    .idea = Pars de la fin et remonte. Ça marche avec toutes les règles, même celles que tu n’as jamais vues.
challenge-double-trouble = Gare au double
    .question = Quoi que tu prennes, Sasquatch a droit au double. Combien peux-tu en prendre sans risque ?
    .idea = 3, 5 et 8 sont des nombres sûrs, tant que l’autre ne peut pas tout prendre.
challenge-fibonacci = Le secret de Fibonacci
    .question = Tu choisis qui commence. 2, 3, 5 et 8 sont des pièges : quel est le suivant ?
    .idea = Chaque piège est la somme des deux précédents : 8, 13, 21. Décompose les autres tas avec ces nombres, et prends le plus petit.
challenge-corner-the-queen = Coince la reine
    .question = Elle va à gauche, en bas ou en diagonale. Depuis quelles cases ne peut-elle pas atteindre le coin ?
    .idea = Des tas de 1 et 2 forment une position sûre. Où que la reine aille ensuite, tu peux la ramener chez elle.
challenge-wythoff = Deux lignes d’or
    .question = Tu choisis qui commence. Quelles cases ne sont alignées avec aucune case sûre ?
    .idea = Les paires sûres sont 1 et 2, 3 et 5, 4 et 7, 6 et 10. À chaque fois, l’écart augmente de 1.

## Set work, for the pupil

set-work = Ton devoir
set-work-open = Aller à ton devoir
set-work-progress = Tu en as fait { $done } sur { $all }. Tu peux t’arrêter, et revenir sur cette page un autre jour.
back-to-set-work = Retour à ton devoir
hand-in-heading = Rends-le à ton professeur
hand-in = Rendre ma copie
hand-in-needs-name = Écris d’abord ton nom, pour que ton professeur sache à qui est ce travail.
hand-in-explained = Tu obtiens un lien qui contient ton nom et tes parties. Colle-le là où ton professeur l’a demandé. Tu peux rendre ta copie maintenant, puis de nouveau plus tard.

## The teacher’s page

class = Pour les enseignants
class-introduction = Deux séances de 30 minutes, avec un vidéoprojecteur et un appareil par binôme. Les élèves trouvent eux-mêmes la stratégie : la plupart des liens désactivent donc les indices.
class-minutes = { $count } min.
class-open = Ouvrir
class-copy = Copier le lien
class-worksheets = Fiches : imprimer une bande numérique
class-set-work = Donner un devoir
class-tick = Cocher les défis pour obtenir un lien unique pour la classe
class-collect = Ramasser les copies
class-collect-explained = Ouvrir le lien d’un élève, ou coller n’importe quel texte qui contient ces liens : une colonne de tableur, un fil de courriels, une page de forum.
class-hand-ins = Copies
class-add = Ajouter les copies
class-trust = Rien ne sort de ce navigateur, et ces travaux restent séparés des scores personnels. Chaque partie est rejouée avant d’être comptée, mais un élève déterminé pourrait tout de même falsifier une copie.
class-opened = La copie rendue par { $name } figure dans les résultats.
class-collected = { $count ->
    [one] { $count } copie lue. Nouvelle ou mise à jour : { $news }.
   *[other] { $count } copies lues. Nouvelles ou mises à jour : { $news }.
  }
class-damaged = Ligne { $line } : cette copie a été tronquée ou modifiée. Il faut la redemander.
class-unknown = Ligne { $line } : cette version de Nim ne peut pas lire cette copie.
class-false-win = Ligne { $line } : cette copie contient une partie qui n’est pas une vraie victoire.
class-more-faults = Autres copies qui posent problème : { $count }.
class-too-long = Ce texte est trop long. Coller au maximum { $most } caractères à la fois.
class-too-many = Ce texte contient trop de copies. En coller au maximum { $most } à la fois.
class-no-links = Il n’y a aucune copie dans ce texte. Le lien d’un élève contient « #/class/ ».
class-results = Résultats
class-assignment = Devoir
class-no-results = Aucune copie n’a encore été rendue.
class-pupil = Élève
class-done = Fait : { $done } sur { $all }
class-nobody-stuck = Personne ne bloque.
class-stuck = { $count ->
    [one] Le défi qui pose problème est « { $title } » : { $count } élève l’a essayé sans le réussir.
   *[other] Le défi qui pose problème est « { $title } » : { $count } élèves l’ont essayé sans le réussir.
  }
class-tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
  }
class-tries-with-help = { $count ->
    [one] { $count } essai, avec aide
   *[other] { $count } essais, avec aide
  }
class-deleted = Ce travail est supprimé. Une fois cette page quittée, il ne pourra plus être récupéré.
mark-not-started = Pas commencé
mark-with-help = Fait avec aide
mark-alone = Fait sans aide
csv-handed-in = Rendu le
csv-tries = Essais : { $title }

## Lessons. Each key ends in the id of its plan or step.

plan-secret = Séance : trouver le secret du jeu de Nim
    .about = À partir de 9 ans. La classe perd contre l’ordinateur, raisonne en partant de la fin, puis le bat.
step-vote = La classe affronte le niveau Expert au vidéoprojecteur, et vote pour chaque coup.
    .question = Sasquatch a-t-il simplement de la chance ?
    .answer = Non. Il profite de la moindre erreur, mais celui qui commence peut le battre.
step-pairs = En binômes, les élèves jouent avec 7 gemmes et en prennent 1 ou 2 par coup.
    .question = À quel moment as-tu su que tu avais perdu ?
    .answer = Quand on m’en a laissé 3 et, en réfléchissant davantage, quand on m’en a laissé 6.
step-strip = Remplir la bande numérique avec la classe, à partir de 1. Appuyer ensuite sur « Vérifier ».
    .question = Comment justifies-tu chaque marque ?
    .answer = Une position est gagnante si un coup au moins mène à une position perdante. Les positions perdantes sont 0, 3, 6, 9 et 12.
step-beat-hard = Les binômes cherchent les nombres sûrs quand on prend de 1 à 3, puis essaient de battre le niveau Expert.
    .question = Quel est ton premier coup à partir de 23, et pourquoi ?
    .answer = En prendre 3. Les multiples de 4 sont les nombres sûrs à laisser.
step-last-loses = Changer une seule règle : la dernière allumette fait perdre.
    .question = Quels sont les nombres sûrs, maintenant ?
    .answer = 1, 5, 9, 13 et 17. À partir de 20, il faut en prendre 3.
step-hundred = Terminer par une conjecture, et la vérifier dans le solveur.
    .question = Avec 100 gemmes, si l’on en prend de 1 à 9, choisirais-tu de commencer ?
    .answer = Non. Les multiples de 10 sont les nombres sûrs à laisser : il faut donc jouer en second.
plan-machine = Séance : comment une machine apprend
    .about = À partir de 10 ans. Des gobelets et des jetons apprennent à gagner sans qu’on leur dise comment. La page de la machine permet d’imprimer étiquettes et jetons pour le faire à la main.
step-pencils = En binômes, les élèves jouent avec 10 allumettes et en prennent de 1 à 3 par coup. La dernière fait perdre.
    .question = Pourrais-tu enseigner ce jeu à quelqu’un sans lui dire comment gagner ?
    .answer = On le laisse jouer, et on lui dit seulement qui a gagné. La machine n’en sait pas plus.
step-meet = Les élèves affrontent la machine à tour de rôle, au vidéoprojecteur. Suivre chaque tirage, et lire à voix haute la leçon qu’elle en tire.
    .question = Pourquoi ne jette-t-elle que le dernier jeton ?
    .answer = Ce coup-là a forcément mené à la défaite. Les précédents étaient peut-être bons.
step-train = Entraîner la machine par séries de 10 parties, et observer les gobelets et le graphique.
    .question = Quels gobelets changent en premier ? Pourquoi, à la longue, ne gagne-t-elle jamais plus d’une fois sur deux ?
    .answer = Ceux des petits nombres, car elle apprend en partant de la fin. Contre un jeu parfait, elle ne peut gagner que les parties qu’elle commence.
step-read-cups = L’entraîner sur 100 parties de plus. Laisser la classe examiner les gobelets, puis les marquer.
    .question = Qu’ont de spécial les gobelets vides ? La machine le comprend-elle ?
    .answer = 1, 5 et 9 sont des positions perdantes, quoi qu’on prenne. La machine n’a aucune règle en tête : avec 11 allumettes, elle devrait tout recommencer.
step-teachers = Avec 15 allumettes, une moitié de la classe l’entraîne sur 100 parties contre un jeu parfait, et l’autre contre le hasard. Comparer les graphiques.
    .question = Quelle machine gagne le plus souvent ? Laquelle a le plus appris ?
    .answer = Contre le hasard, elle gagne plus souvent, mais ses mauvais coups restent souvent impunis, et elle en garde donc davantage. Ce qu’une machine apprend dépend de son entraînement.

## Refusals: moves

move-game-over = La partie est terminée.
move-no-such-pile = Ce tas n’existe pas.
move-nothing = Il faut jouer au moins 1.
move-not-allowed = { $amount } n’est pas permis : on peut jouer { $amounts }.
move-not-enough = { $amount }, c’est trop : il n’en reste que { $left }.
move-one-pile-only = Dans ce jeu, on ne prend que dans un seul tas à la fois.
move-whole-pile = On ne peut pas tout prendre au premier coup. Le maximum est { $most }.
move-more-than-double = { $amount }, c’est trop : le coup précédent était { $last }, donc le maximum est { $most }.
move-cannot-be-played = Le coup { $number } est impossible. { $reason }

## Refusals: typed numbers, rules and names

number-empty = C’est vide. Choisis un nombre de { $least } à { $most }.
number-not-whole = « { $text } » n’est pas un nombre entier. Choisis un nombre de { $least } à { $most }.
number-too-few = { $text }, c’est trop peu. Choisis un nombre de { $least } à { $most }.
number-too-many = { $text }, c’est trop. Choisis un nombre de { $least } à { $most }.
number-ambiguous = « { $text } » peut se lire de deux façons. Écris un seul nombre sans espace, comme 1500, ou plusieurs nombres séparés par des points-virgules, comme 1; 500.
too-many-piles = { $count } tas, c’est trop. Le maximum est { $most }.
bad-range = « { $text } » n’est pas un intervalle. Écris le plus petit nombre d’abord, comme dans 1-3.
bad-move = « { $text } » n’est pas un coup. Écris 3, ou a3 s’il y a plusieurs tas.
no-amounts = Indique au moins un nombre à prendre.
amount-out-of-range = On ne peut pas prendre { $amount }. Choisis un nombre de 1 à { $most }.
bad-pile-count = Une partie se joue avec 1 à { $most } tas, pas { $count }.
bad-pile-size = Un tas contient de 1 à { $most } pièces, pas { $size }.
no-first-move = Aucun premier coup n’est possible : il faut prendre au moins { $amount }, et aucun tas n’en a autant.
no-period-for-pile = Aucune période n’a été trouvée pour ces nombres : un tas contient donc au maximum { $most } pièces.
name-too-long = Ce nom est trop long. Le maximum est de { $most } caractères.
names-same = Donne des noms différents aux deux joueurs.

## Refusals: links

link-too-long = Ce lien est trop long. La limite est de 64 Ko.
link-no-such-page = Aucune page ne s’appelle « { $page } ».
link-repeated = Ce lien donne deux fois « { $key } », avec des valeurs différentes.
link-no-such-language = Il n’y a pas de langue « { $language } » ici. Utilise { $codes }.
link-cut-short = Ce lien a été coupé. Redemande-le, et copie-le en entier.
link-damaged = Ce lien a été modifié en chemin. Redemande-le.
link-unknown-format = Cette version de Nim ne peut pas lire ce lien. Recharge la page, puis réessaie.
link-match-and-solo = Ce lien demande à la fois un match et une partie en solo. Un match se joue à deux.
link-match-and-away = Ce lien demande un match avec un ami à distance. À distance, on ne joue qu’une seule partie.
link-match-and-moves = Ce lien demande un match et contient des coups. Un match commence avant le premier coup.
link-away-and-moves = Ce lien lance une partie avec un ami à distance : il ne peut donc pas déjà contenir de coups.
link-bad-value = Ce lien contient une valeur incorrecte dans « { $key }={ $value } ». { $reason }
link-not-a-date = Écris une date qui existe, comme 2027-03-14.
link-no-such-challenge = Aucun défi ne s’appelle « { $id } ».
link-false-win = Cette copie contient une partie qui n’est pas une vraie victoire : elle a donc été écartée.
link-not-subtraction = Sur cette page, les nombres à prendre doivent rester les mêmes, comme 1-3 ou 1,3,4.
link-use-one-of = Utilise { $words }.

## Refusals: files and storage

file-cannot-open = Ce fichier n’a pas pu être ouvert.
file-too-large = Ce fichier est trop gros. La limite est de 20 Mo.
file-empty = Ce fichier est vide.
file-not-text = Ce fichier n’est pas du texte en UTF-8 ou UTF-16. Choisis le fichier JSON créé avec « Exporter ».
file-not-json = Ce fichier n’est pas du JSON. Choisis le fichier JSON créé avec « Exporter » : un CSV ne peut pas être importé.
file-not-ours = Ce fichier est du JSON, mais pas un export de Nim.
file-unreadable = Ce fichier est illisible. { $reason }
file-not-saved = Cette page n’a peut-être pas le droit d’enregistrer des fichiers. Si aucun n’est apparu, copie le texte ci-dessous dans un fichier à toi.
file-contents = Le texte du fichier
format-newer = Ces données viennent d’une version plus récente de Nim (format { $version }).
format-cut-off = Les données sont coupées : le JSON s’arrête trop tôt.
format-broken = Son JSON est incorrect à la ligne { $line }.
format-bad-field = Son champ « { $field } » est absent ou abîmé.
format-bad-word = Son champ « { $field } » ne peut pas valoir « { $word } ».
format-bad-id = Son identifiant n’est pas formé de 1 à 40 lettres, chiffres et tirets.
format-bad-time = Sa date n’est pas valide.
format-not-finished = Ce n’est pas une partie terminée entre deux adversaires.
unreadable-game = Ta dernière partie n’a pas pu être lue. Elle a été gardée : tu peux l’exporter depuis « Scores ».
storage-blocked = Ce navigateur bloque le stockage : tes parties ne sont donc pas enregistrées. Tu peux quand même jouer, et les exporter avant de partir.
storage-full = Le stockage de ce navigateur est plein : tes derniers coups ne sont donc pas enregistrés. Exporte tes scores pour tout garder.
