### Spanish for Spain and Latin America, with tú throughout, teachers too. Terms: montón (pile), gema, palito, paso, quitar (take), sumar (add), jugada (move), partida (one game), duelo (match), reto (challenge), pista (hint), seguro (safe to leave), valor (worth), paquete (bundle), tira numérica (number strip), vaso and ficha (cup and token), tarea (set work), entrega (hand-in), G and P (gana and pierde, for W and L).

## The frame

app-name = Nim
page-title = Nim: { $section }
section-play = Juega
section-learn = Aprende
section-solver = Resuelve
section-records = Registro
close = Cerrar
dismiss = Cerrar aviso
loading-part = Cargando…
part-failed = No se pudo cargar esta parte de Nim. Tu partida está a salvo. Revisa tu conexión e inténtalo de nuevo.
reload = Recargar la página


## What the HTML says before the app starts, or without it. Each is one line, with no placeholder.

html-description = Juega al Nim contra Sasquatch o un amigo, descubre dónde se perdió la partida y aprende a ganar. Gratis, sin conexión y sin cuenta.
html-motto = Nim: ¿quién se lleva la última?
html-loading = Preparando la mesa…
html-heard = ¡Anotado! Un momento…
html-no-script = Nim necesita JavaScript y WebAssembly. Activa JavaScript en esta página y recárgala.
html-unsupported = Nim necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado. Actívalo o prueba con otro navegador.
html-too-old = Este navegador es demasiado antiguo para Nim. Necesitas Safari 16, Chrome o Edge 97, Firefox 102 o una versión posterior.
html-from-file = Los navegadores no pueden abrir Nim desde un archivo del disco. Pon estos archivos en un servidor web y abre su dirección.
html-sandboxed = La página que contiene este marco no deja cargar Nim. Ábrelo en otra pestaña con esta dirección:
html-failed = No se pudo cargar Nim. Revisa tu conexión. Si funciona bien, puede que el sitio se esté actualizando.
html-load-again = Volver a cargar
html-crashed = Algo falló dentro de Nim. Tus partidas guardadas están a salvo.
html-carry-on = Continuar
html-start-afresh = Empezar de cero

## Help and settings

how-to-play = Cómo se juega
how-to-take-turns = Por turnos, cada jugador quita piezas de un montón. El cartel que hay sobre la mesa dice cuántas puedes quitar y si la última gana o pierde.
how-to-move = Pulsa un botón para quitar esa cantidad. Antes puedes tocar las piezas para elegir cuáles se van. Si hay varios montones, toca primero el que quieras usar.
how-to-review = ¿Perdiste? Mira cuál fue tu error y vuelve a intentar esa jugada.
keys = Teclas
keys-range = a
keys-digits = Quita esa cantidad; el 0 vale diez. Si hay más de diez cantidades, escribe el número y pulsa Enter.
keys-letters = Elige un montón. En el juego de Wythoff, la C elige los dos.
keys-arrows = Recorre una partida terminada, jugada a jugada.
keys-queen = En el tablero de la reina, elige una casilla. Con Enter haces la jugada.

settings = Ajustes
settings-language = Idioma
language-unavailable = No se pudo descargar el idioma { $language }, así que el juego sigue en este. Revisa tu conexión y vuelve a elegirlo en Ajustes.
settings-theme = Colores
theme = { $theme ->
    [light] Claros
    [dark] Oscuros
   *[system] Automáticos
  }
settings-sound = Sonido y vibración
settings-instant = La computadora juega al instante
settings-shortcuts = Jugar con las teclas de números y letras

hints-off = Sin pistas
hints-off-explained = Las pistas, «¿Por qué?» y «Resuelve» están ocultos en esta pestaña para que descubras el secreto por tu cuenta.
hints-turn-on = Activar las pistas

qr-code = Código QR
qr-too-long = Este enlace es demasiado largo para un código QR.

slate-heading = Dispositivo compartido
slate-explained = Al empezar de cero se archivan todas las partidas, el progreso y los ajustes. Puedes recuperarlos aquí durante { $days } días.
slate-export = Exportar antes
slate-clean = Empezar de cero con otro estudiante
slate-failed = No se cambió nada: este navegador no pudo guardar la copia que permite deshacerlo.
slate-unnamed = Archivado el { $time }
slate-named = { $name }, { $time }
slate-bring-back = Recuperar
slate-bring-back-whose = Recuperar: { $whose }
slate-delete = Borrar para siempre: { $whose }

## Lists and amounts

list-and = { $others } y { $last }
list-or = { $others } o { $last }
date = { $day }/{ $month }/{ $year }
date-and-time = { $date } { $time }
amounts-range = de { $low } a { $high }
amounts-any = cualquier cantidad

## Players

name-you = Tú
name-numbered = Jugador { $number }
name-friend = Amigo
your-name = Tu nombre
name-sasquatch = Sasquatch
name-computer = Robot
name-machine = Máquina
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
opponent-friend = Amigo
opponent-solo = A solas
opponent-away = Un amigo a distancia

## Games. A preset's key ends in its id.

preset-gemstones = Gemas
    .about = En lo más profundo del bosque, un montón de gemas brilla sobre una losa. Te guardas unas cuantas. Cruje una rama, y una mano muy grande y muy peluda se lleva otras pocas.
preset-sticks = Palitos
    .about = Palitos sobre la mesa de la cocina. Quien se queda con el último pierde.
preset-nim-7 = Nim-7
    .about = Siete gemas, y se quitan una o dos cada vez. Son tan pocas que puedes pensar todas las jugadas.
preset-thai-21 = Thai 21
    .about = El juego del 21 que una vez enfrentó a dos tribus en televisión.
preset-race-to-23 = Carrera al 23
    .about = Suma de 1 a 4 al total y sé tú quien llegue a 23.
preset-classic = Nim clásico
    .about = Montones de 3, 4 y 5. Quita todo lo que quieras de uno de ellos.
preset-marienbad = Marienbad
    .about = Filas de 1, 3, 5 y 7, como en la película de 1961. El último palito pierde.
preset-squares = Cuadrados
    .about = Treinta gemas, y solo puedes quitar un cuadrado perfecto.
preset-fibonacci = Nim de Fibonacci
    .about = Empieza quitando lo que quieras, pero no todo. Después, quita hasta el doble de la jugada anterior.
preset-wythoff = Juego de Wythoff
    .about = Quita de un montón, o lo mismo de los dos. O lleva a la reina hasta su esquina: es el mismo juego.
own-rules = Tus propias reglas.
custom-title = { $piles ->
    [one] { $ending ->
        [loses] Montón de { $sizes }; quita { $amounts }; la última pierde
       *[wins] Montón de { $sizes }; quita { $amounts }; la última gana
      }
   *[other] { $ending ->
        [loses] Montones de { $sizes }; quita { $amounts }; la última pierde
       *[wins] Montones de { $sizes }; quita { $amounts }; la última gana
      }
  }

## The sign above the table

rule-amounts = { $look ->
    [count] Suma { $amounts }.
   *[other] Quita { $amounts }.
  }
rule-amounts-one-of-several = { $look ->
    [count] Suma { $amounts } a un montón.
   *[other] Quita { $amounts } de un montón.
  }
rule-last-piece-wins = { $look ->
    [sticks] El último palito gana.
   *[gems] La última gema gana.
  }
rule-last-piece-loses = { $look ->
    [sticks] El último palito pierde.
   *[gems] La última gema pierde.
  }
rule-last-move = { $ending ->
    [loses] La última jugada pierde.
   *[wins] La última jugada gana.
  }
rule-target = { $ending ->
    [loses] Pierde quien llega a { $target }.
   *[wins] Gana quien llega a { $target }.
  }
rule-solo = Juega hasta el final.

## The board

gems-left = { $count ->
    [one] Queda { $count } gema
   *[other] Quedan { $count } gemas
  }
sticks-left = { $count ->
    [one] Queda { $count } palito
   *[other] Quedan { $count } palitos
  }
total-so-far = Total: { $total } de { $target }
board = Tablero: { $count }
board-of-piles = Tablero: { $count }, en montones de { $sizes }
pile-button = Montón { $pile }: { $size }
both-button = Ambos
both-piles = Ambos montones
score = { $one } : { $two }
against = contra
badge-review = Repaso
badge-practice = Práctica
badge-assisted = Con ayuda

## Controls

controls = Controles
move-button = { $look ->
    [count] Suma { $amount }
   *[other] Quita { $amount }
  }
move-button-blank = { $look ->
    [count] Suma
   *[other] Quita
  }
amount = Cantidad
fewer = Menos
more = Más
go-first = Empiezo yo
go-second = Voy después
hint = Pista
undo = Deshacer
redo = Rehacer
why = ¿Por qué?
answer = Respuesta
show-answer = Mostrar la respuesta
play-on = Seguir
play-on-from-here = Seguir desde aquí
done = Listo
review = Repasar
back-to-review = Volver al repaso
retry-move = Repetir jugada { $number }
try-again = Reintentar
rematch = Revancha
swap-starter = Cambiar quién empieza
see-mistake = Ver mi error
try-level = Probar nivel { $level }
try-rules = Probar { $game }
names = Nombres
names-keep-score = Cada pareja de nombres tiene su propio marcador.
back-to-game = Volver a la partida
more-choices = Más opciones
new-game = Nueva
last-game = Anterior
bring-back = Recuperar la partida anterior
previous-move = Jugada anterior
next-move = Jugada siguiente
moves-shown = Jugadas mostradas
holds-the-win = Ventaja: { $name }

## The status line

who-should-start = Mira la mesa. ¿Quién debería empezar?
won-toss = { $who ->
    [you] Ganaste el sorteo.
   *[other] { $name } ganó el sorteo.
  }
turn = { $who ->
    [you] Te toca.
   *[other] Le toca a { $name }.
  }
thinking = { $name } está pensando…
choose-pile = Elige un montón y luego una cantidad.
choose-square = Toca una casilla para llevar allí a la reina.
took = { $who ->
    [you] { $from ->
        [one] Quitaste { $amount } del montón { $pile } y dejaste { $left }.
        [both] Quitaste { $amount } de cada montón y dejaste { $left }.
       *[only] Quitaste { $amount } y dejaste { $left }.
      }
   *[other] { $from ->
        [one] { $name } quitó { $amount } del montón { $pile } y dejó { $left }.
        [both] { $name } quitó { $amount } de cada montón y dejó { $left }.
       *[only] { $name } quitó { $amount } y dejó { $left }.
      }
  }
added = { $who ->
    [you] { $from ->
        [one] Sumaste { $amount } al montón { $pile } y llegaste a { $total }.
        [both] Sumaste { $amount } a cada montón y llegaste a { $total }.
       *[only] Sumaste { $amount } y llegaste a { $total }.
      }
   *[other] { $from ->
        [one] { $name } sumó { $amount } al montón { $pile } y llegó a { $total }.
        [both] { $name } sumó { $amount } a cada montón y llegó a { $total }.
       *[only] { $name } sumó { $amount } y llegó a { $total }.
      }
  }

## Picking pieces

pick-press = { $look ->
    [count] Ahora pulsa «Suma { $amount }».
   *[other] Ahora pulsa «Quita { $amount }».
  }
pick-press-or-more = { $look ->
    [count] Pulsa «Suma { $amount }» o elige otro número.
   *[other] Pulsa «Quita { $amount }» o elige más.
  }
pick-more = Elige más: puedes quitar { $amounts }.
pick-at-most = Puedes quitar { $most } como máximo. Toca otra vez una pieza para devolverla.
pick-no-move = Ese montón no tiene piezas suficientes.

## Sasquatch. He never says anything about how to play.

quip-beaten = { $which ->
    [0] «Grrr. Se me metió una rama en el ojo».
    [1] «¡Mis gemas! ¡Tan lindas, tan brillantes!»
    [2] «Bien jugado, personita».
   *[3] «Que no se enteren las ardillas».
  }
quip-victorious = { $which ->
    [0] «¡Cómo brillan! ¿Jugamos otra?»
    [1] «Pies grandes, cerebro grande».
    [2] «Quedarán muy bien en mi cueva».
   *[3] «¡Qué divertido! ¡Otra, otra!»
  }

## The end of a game

made-last-move = { $who ->
    [you] Hiciste la última jugada.
   *[other] { $name } hizo la última jugada.
  }
reached-target = { $who ->
    [you] Llegaste a { $target }.
   *[other] { $name } llegó a { $target }.
  }
took-last-gems = { $who ->
    [you] { $count ->
        [one] Te llevaste la última gema.
       *[other] Te llevaste las { $count } últimas gemas.
      }
   *[other] { $count ->
        [one] { $name } se llevó la última gema.
       *[other] { $name } se llevó las { $count } últimas gemas.
      }
  }
took-last-sticks = { $who ->
    [you] { $count ->
        [one] Te llevaste el último palito.
       *[other] Te llevaste los { $count } últimos palitos.
      }
   *[other] { $count ->
        [one] { $name } se llevó el último palito.
       *[other] { $name } se llevó los { $count } últimos palitos.
      }
  }
wins = { $who ->
    [you] ¡Ganaste!
   *[other] ¡Gana { $name }!
  }
game-over-headline = Fin de la partida
game-over = Fin de la partida.
held-the-win = Mantuviste la ventaja de principio a fin.
never-had-a-win = { $who ->
    [you] Nunca tuviste una jugada ganadora.
   *[other] { $name } nunca tuvo una jugada ganadora.
  }
lost-at-once = { $who ->
    [you] Podías ganar, pero se te escapó en la jugada 1.
   *[other] { $name } podía ganar, pero se le escapó en la jugada 1.
  }
winning-until = { $who ->
    [you] Ibas ganando hasta la jugada { $number }.
   *[other] { $name } iba ganando hasta la jugada { $number }.
  }
last-chance = { $who ->
    [you] Tu última ocasión de ganar fue la jugada { $number }.
   *[other] { $name } tuvo su última ocasión de ganar en la jugada { $number }.
  }
practice-keeps-score = Practicar no cambia el marcador.
never-moved = No cuenta, porque no llegaste a jugar.

## Review and retry

review-start = El inicio.
could-force-a-win = { $who ->
    [you] Desde aquí podías asegurarte la victoria.
   *[other] Desde aquí { $name } podía asegurarse la victoria.
  }
review-move = Jugada { $number }: { $what_happened }
verdict-explained = { $verdict ->
    [good] Buena jugada: mantuvo la ventaja.
    [mistake] Un error: regaló la victoria.
   *[no-win] No había ninguna jugada ganadora.
  }
retry-asking = { $who ->
    [you] Vuelves a la jugada { $number }. ¿Encuentras una mejor?
   *[other] Vuelves a la jugada { $number }. Busca una mejor para { $name }.
  }
retry-found = ¡Sí!
retry-keeps-win = { $look ->
    [count] { $from ->
        [one] Sumar { $amount } al montón { $pile } mantiene la ventaja.
        [both] Sumar { $amount } a cada montón mantiene la ventaja.
       *[only] Sumar { $amount } mantiene la ventaja.
      }
   *[other] { $from ->
        [one] Quitar { $amount } del montón { $pile } mantiene la ventaja.
        [both] Quitar { $amount } de cada montón mantiene la ventaja.
       *[only] Quitar { $amount } mantiene la ventaja.
      }
  }
retry-loses = { $look ->
    [count] { $from ->
        [one] Sumando { $amount } al montón { $pile } se pierde.
        [both] Sumando { $amount } a cada montón se pierde.
       *[only] Sumando { $amount } se pierde.
      }
   *[other] { $from ->
        [one] Quitando { $amount } del montón { $pile } se pierde.
        [both] Quitando { $amount } de cada montón se pierde.
       *[only] Quitando { $amount } se pierde.
      }
  }
retry-answer = { $look ->
    [count] { $from ->
        [one] { $name } responde sumando { $amount } al montón { $pile }.
        [both] { $name } responde sumando { $amount } a cada montón.
       *[only] { $name } responde sumando { $amount }.
      }
   *[other] { $from ->
        [one] { $name } responde quitando { $amount } del montón { $pile }.
        [both] { $name } responde quitando { $amount } de cada montón.
       *[only] { $name } responde quitando { $amount }.
      }
  }
retry-was-last = Es la última jugada.
retry-then-over = Así termina la partida.
retry-then-lost = Desde ahí no hay jugada ganadora.

## The list of moves

moves = Jugadas
history = Historial
no-moves = Aún no hay jugadas.
history-took = { $from ->
    [one] { $number }. { $name }: −{ $amount } en el montón { $pile }, queda en { $left }
    [both] { $number }. { $name }: −{ $amount } en cada montón, quedan en { $left }
   *[only] { $number }. { $name }: −{ $amount }, queda en { $left }
  }
history-added = { $from ->
    [one] { $number }. { $name }: +{ $amount } en el montón { $pile }, total { $total }
    [both] { $number }. { $name }: +{ $amount } en cada montón, totales { $total }
   *[only] { $number }. { $name }: +{ $amount }, total { $total }
  }
verdict = { $verdict ->
    [good] Buena
    [mistake] Error
   *[no-win] Sin jugada ganadora
  }

## Hints

tell-me-more = Dime más
open-in-solver = { $look ->
    [count] Resolver con montones
   *[other] Abrir en «Resuelve»
  }
hint-step = Pista { $step } de { $steps }: { $hint }
suppose-you-start = Imagina que empiezas tú.
you-can-win = Desde aquí puedes ganar.
question-track = Piensa hacia atrás desde la meta. ¿Con qué totales no querrías que te tocara jugar?
question-one-pile = { $ending ->
    [loses] ¿Qué debes dejar para que tu rival tenga que hacer la última jugada? ¿Y justo antes?
   *[wins] Piensa en el final. ¿Qué montón pequeño no querrías que te dejaran?
  }
question-two-piles = ¿Puedes dejar los montones de forma que tengas respuesta para cualquier jugada?
question-more-piles = ¿Qué combinaciones de montones pequeños no querrías que te dejaran? ¿Puedes dejar tú una así?
hint-leave = { $look ->
    [sticks] { $count ->
        [one] Intenta dejar { $count } palito.
       *[other] Intenta dejar { $count } palitos.
      }
   *[gems] { $count ->
        [one] Intenta dejar { $count } gema.
       *[other] Intenta dejar { $count } gemas.
      }
  }
hint-leave-in-pile = { $look ->
    [sticks] { $count ->
        [one] Intenta dejar { $count } palito en el montón { $pile }.
       *[other] Intenta dejar { $count } palitos en el montón { $pile }.
      }
   *[gems] { $count ->
        [one] Intenta dejar { $count } gema en el montón { $pile }.
       *[other] Intenta dejar { $count } gemas en el montón { $pile }.
      }
  }
hint-leave-in-both = Intenta dejar montones de { $sizes }.
hint-total = { $from ->
    [one] Lleva el total del montón { $pile } a { $total }.
    [both] Lleva los totales a { $total }.
   *[only] Lleva el total a { $total }.
  }
hint-move = { $look ->
    [count] { $from ->
        [one] Suma { $amount } al montón { $pile }.
        [both] Suma { $amount } a cada montón.
       *[only] Suma { $amount }.
      }
   *[other] { $from ->
        [one] Quita { $amount } del montón { $pile }.
        [both] Quita { $amount } de cada montón.
       *[only] Quita { $amount }.
      }
  }
hint-no-winning-move = Aquí no hay jugada ganadora. ¿Por qué es tan mala esta posición?
hint-nothing-safe = No puedes dejar ningún número seguro: cualquier jugada le da la victoria a tu rival.
hint-undo = Antes todavía podías ganar. Con «Deshacer» vuelves atrás.
hint-after-a-slip = Tu rival te dejó una posición segura, así que por ahora no sirve ninguna jugada. Si se equivoca, puedes ganar así.
hint-hope-for-a-slip = Ninguna jugada gana contra un rival perfecto. Si puedes elegir, una jugada pequeña le da más ocasiones de equivocarse.

## Methods: how to win under some rules

track-as-piles = Imagina que los pasos que faltan son un montón que se hace más pequeño con cada jugada.
method-groups = { $look ->
    [count] Reparte los pasos que faltan en grupos de { $size } y deja solo grupos completos.
    [sticks] Reparte los palitos en grupos de { $size } y deja solo grupos completos.
   *[gems] Reparte las gemas en grupos de { $size } y deja solo grupos completos.
  }
method-last-aside = { $look ->
    [count] Aparta el último paso.
    [sticks] Aparta el último palito.
   *[gems] Aparta la última gema.
  }
method-groups-of-the-rest = Reparte lo demás en grupos de { $size } y deja solo grupos completos.
method-finish-groups = Cuando tu rival empiece un grupo, tú siempre podrás terminarlo.
method-whole-pile = { $look ->
    [count] Con un solo montón y sin límite, súmalo todo.
   *[other] Con un solo montón y sin límite, quítalo todo.
  }
method-leave-one = { $look ->
    [count] Con un solo montón y sin límite, deja solo un paso.
    [sticks] Con un solo montón y sin límite, deja solo un palito.
   *[gems] Con un solo montón y sin límite, deja solo una gema.
  }
method-work-up = { $ending ->
    [loses] Empieza por el montón más pequeño y ve subiendo. No es seguro dejar uno sin jugadas posibles, porque la última habría sido tuya. Cualquier otro es seguro si desde él ninguna jugada deja uno seguro. Deja siempre un montón seguro: quien lo recibe pierde.
   *[wins] Empieza por el montón más pequeño y ve subiendo. Es seguro dejar un montón si desde él ninguna jugada deja otro seguro. Deja siempre un montón seguro: quien lo recibe pierde.
  }
method-safe-sizes = { $count ->
    [one] Aquí el tamaño seguro es { $sizes }.
   *[other] Aquí los tamaños seguros son { $sizes }.
  }
method-safe-within-reach = { $count ->
    [one] A una jugada de aquí, { $sizes } es seguro.
   *[other] A una jugada de aquí, { $sizes } son seguros.
  }
method-mirror = Iguala los dos montones. Después, copia cada jugada en el otro montón.
method-worth-left-over = Un montón vale lo que sobra al hacer grupos de { $size }.
method-worth-out-of-reach = Mira cuánto valen los montones que puedes dejar con una jugada. El menor número que falte, contando desde 0, es el valor de tu montón.
method-split-piles = Descompón cada montón en paquetes de 1, 2, 4, 8, etc., empezando por el mayor.
method-split-worths = Descompón el valor de cada montón en paquetes de 1, 2, 4, 8, etc., empezando por el mayor.
method-pair-up = Juega de forma que cada paquete tenga una pareja de su tamaño.
method-switch = Cerca del final hay un cambio: cuando ningún montón vaya a tener más de 1, deja un número impar de montones de 1.
method-switch-worths = Cerca del final hay un cambio: cuando ningún montón vaya a valer más de 1, deja un número impar de montones que valgan 1.

## Why?

why-whose-move = { $who ->
    [you] Aquí te toca a ti.
   *[other] Aquí le toca a { $name }.
  }
why-a-mistake = { $who ->
    [you] Por qué fue un error: ahora te toca a ti.
   *[other] Por qué fue un error: ahora le toca a { $name }.
  }
why-game-over = { $ending ->
    [loses] No quedan jugadas. Pierde quien hizo la última.
   *[wins] No quedan jugadas. Gana quien hizo la última.
  }
why-whole-pile = Quien juega ahora puede hacerlo y ganar.
why-just-one = Ya solo queda 1, así que quien juega ahora pierde.
why-only-the-last = { $look ->
    [count] Solo queda el último paso, así que quien juega ahora pierde.
    [sticks] Solo queda el último palito, así que quien juega ahora pierde.
   *[gems] Solo queda la última gema, así que quien juega ahora pierde.
  }
why-full-groups = { $count ->
    [one] Aquí hay { $groups } grupo completo y no sobra nada.
   *[other] Aquí hay { $groups } grupos completos y no sobra nada.
  }
why-groups-and-left-over = { $count ->
    [0] Aquí no alcanza para formar un grupo.
    [one] Aquí hay { $groups } grupo completo y { $remainder } de sobra.
   *[other] Aquí hay { $groups } grupos completos y { $remainder } de sobra.
  }
why-never-gets-the-last = { $look ->
    [count] Quien juega ahora tiene que empezar un grupo y nunca dará el último paso.
    [sticks] Quien juega ahora tiene que empezar un grupo y nunca se llevará el último palito.
   *[gems] Quien juega ahora tiene que empezar un grupo y nunca se llevará la última gema.
  }
why-stuck-with-the-last = { $look ->
    [count] Quien juega ahora tiene que empezar un grupo y acabará dando el último paso.
    [sticks] Quien juega ahora tiene que empezar un grupo y acabará con el último palito.
   *[gems] Quien juega ahora tiene que empezar un grupo y acabará con la última gema.
  }
why-take-left-over = { $look ->
    [count] Quien juega ahora puede sumar { $remainder } y ganar.
   *[other] Quien juega ahora puede quitar { $remainder } y ganar.
  }
why-reaches-safe = { $look ->
    [count] Desde { $size }, quien juega ahora puede ganar (G): si suma { $amount }, deja { $left }, que es un número seguro (P).
   *[other] Desde { $size }, quien juega ahora puede ganar (G): si quita { $amount }, deja { $left }, que es un número seguro (P).
  }
why-reaches-no-safe = Desde { $size }, quien juega ahora pierde (P): ninguna jugada deja un montón seguro.
why-only-ones = Llegó el cambio: ningún montón vale más de 1. El número de unos es { $ones }.
why-ones-odd = Es impar, así que quien juega ahora pierde.
why-ones-even = Es par, así que quien juega ahora puede ganar.
why-time-to-switch = Es hora del cambio: solo un montón vale más de 1. Quien juega ahora puede ganar si lo reduce para que quede un número impar de unos.
why-all-paired = En todas las columnas salen parejas. Quien juega ahora tiene que romper alguna, y su rival siempre podrá arreglarlo.
why-unpaired = { $count ->
    [one] En la columna del { $columns } hay un paquete sin pareja. Quien juega ahora puede emparejarlo todo y ganar.
   *[other] Las columnas de { $columns } tienen cada una un paquete sin pareja. Quien juega ahora puede emparejarlo todo y ganar.
  }

why-advised = { $look ->
    [count] { $from ->
        [both] La jugada: suma { $amount } a cada montón y quédate a { $left } de la meta.
       *[one] La jugada: suma { $amount } al montón { $pile } y quédate a { $left } de la meta.
      }
   *[other] { $from ->
        [both] La jugada: quita { $amount } de cada montón para dejar { $left }.
       *[one] La jugada: quita { $amount } del montón { $pile } para dejar { $left }.
      }
  }

picture-the-last = para el final
picture-many-groups = { $groups } grupos de { $size }
picture-left-over = { $remainder } de sobra
picture-pile = { $look ->
    [count] { $pile }: a { $size } de la meta
   *[other] { $pile }: { $size }
  }
picture-pile-worth = { $look ->
    [count] { $pile }: a { $size } de la meta, vale { $worth }
   *[other] { $pile }: { $size }, vale { $worth }
  }
picture-paired = ¿En parejas?
yes = sí
no = no
letter-win = G
letter-loss = P

## Fibonacci Nim

fibonacci-name = Fibonacci
fibonacci-title = Nim de Fibonacci, montón de { $size }
fibonacci-limit = { $look ->
    [count] { $most ->
        [1] Suma 1.
       *[other] Suma de 1 a { $most }.
      }
   *[other] { $most ->
        [1] Quita 1.
       *[other] Quita de 1 a { $most }.
      }
  }
fibonacci-rule = Después, hasta el doble de eso.
fibonacci-rule-at-the-end = { $look ->
    [count] Suma hasta el doble de la jugada anterior.
   *[other] Quita hasta el doble de la jugada anterior.
  }
fibonacci-question = Una jugada grande permite a tu rival terminar. ¿Qué montones no querrías que te dejaran tras una jugada pequeña?
fibonacci-method = { $look ->
    [count] Descompón el montón en números de Fibonacci (1, 2, 3, 5, 8, 13, etc.), empezando por el mayor. Suma la parte más pequeña.
   *[other] Descompón el montón en números de Fibonacci (1, 2, 3, 5, 8, 13, etc.), empezando por el mayor. Quita la parte más pequeña.
  }
fibonacci-sum = { $count ->
    [1] { $size } es un número de Fibonacci, así que tiene una sola parte.
   *[other] Aquí, { $size } = { $sum }.
  }
fibonacci-in-reach = { $look ->
    [count] Quien juega ahora puede sumar { $smallest } y ganar, porque el doble no alcanza para ninguna otra parte.
   *[other] Quien juega ahora puede quitar { $smallest } y ganar, porque el doble no alcanza para ninguna otra parte.
  }
fibonacci-out-of-reach = El límite es { $most }, así que quien juega ahora no llega a { $smallest } y pierde.
fibonacci-one-pile = El Nim de Fibonacci se juega con un montón, no con { $count }.
fibonacci-too-small = El Nim de Fibonacci necesita un montón de al menos 2, porque la primera jugada no puede quitarlo todo.
fibonacci-last-loses = En el Nim de Fibonacci, la última pieza gana. Si perdiera, la primera jugada decidiría la partida: bastaría con quitar todas menos una.

## Wythoff’s game

wythoff-name = Wythoff
wythoff-title = { $ending ->
    [loses] Juego de Wythoff, montones de { $a } y { $b }; la última pierde
   *[wins] Juego de Wythoff, montones de { $a } y { $b }; la última gana
  }
wythoff-rule = { $look ->
    [count] Suma a un montón, o lo mismo a los dos.
   *[other] Quita de un montón, o lo mismo de los dos.
  }
wythoff-question = Piensa hacia atrás desde el final. ¿Qué par de montones pequeños no querrías que te dejaran?
wythoff-pair = ({ $a }, { $b })
wythoff-method = Deja siempre un par seguro, en cualquier orden: { $pairs }. Cada nuevo par empieza por el menor número sin usar, y la diferencia aumenta en uno.
wythoff-reaches-safe = Desde { $here }, quien juega ahora puede llegar al par seguro { $safe } y ganar.
wythoff-is-safe = { $here } es un par seguro. Ninguna jugada lleva a otro, así que quien juega ahora pierde.
wythoff-safe-squares = Las casillas seguras forman dos líneas. El montón A se cuenta en horizontal, y el B, hacia arriba.
wythoff-two-piles = El juego de Wythoff necesita dos montones, por ejemplo 8, 6. Aquí hay { $count }.
queen-board = El tablero de la reina. Elige una casilla con las flechas izquierda y abajo, y haz la jugada con Enter.

## The setup form

setup = Más opciones
setup-opponent = Rival
setup-name = Nombre del jugador { $number }
setup-game = Juego
setup-more-games = Más juegos
setup-starter = Quién empieza
solo-explained = Tú haces todas las jugadas. Nadie gana y no se registra nada.
setup-coin = Por sorteo
setup-more-rules = Más reglas
setup-piles = Montones
setup-one-pile = Uno
setup-several-piles = Varios
setup-pieces = Piezas
look = { $look ->
    [count] Camino numérico
    [sticks] Palitos
   *[gems] Gemas
  }
setup-hints = Permitir pistas y deshacer
setup-pending = Se aplica a la próxima partida
field-pile-size = Tamaño del montón
field-pile-sizes = Tamaños de los montones
field-target = Meta
field-last-amount = Jugada anterior (vacío si es el inicio)
field-most = { $look ->
    [count] Máximo que se suma
   *[other] Máximo que se quita
  }
field-amounts = { $look ->
    [count] Cantidades que se suman
   *[other] Cantidades que se quitan
  }
amounts-kind = Cantidad por jugada
amounts-kind-up-to = Hasta un límite
amounts-kind-any = Cualquiera
amounts-kind-listed = Una lista
ending-legend = La última jugada
ending-choice = { $ending ->
    [loses] Pierde
   *[wins] Gana
  }

## Matches

match-legend = Duelo
match-none = Una partida
match-first-to = { $wins ->
    [one] A { $wins } victoria
   *[other] A { $wins } victorias
  }
match-vary = Un montón nuevo cada dos partidas
new-match = Nuevo duelo
match-game = Partida { $number }.
match-level = El duelo va empatado a { $wins }.
match-leads = { $who ->
    [you] Vas ganando { $most } a { $least }.
   *[other] { $name } va ganando { $most } a { $least }.
  }
match-won = { $who ->
    [you] ¡Ganaste el duelo!
   *[other] ¡{ $name } gana el duelo!
  }
match-final-score = { $who ->
    [you] Te llevas el duelo por { $most } a { $least }.
   *[other] { $name } se lleva el duelo por { $most } a { $least }.
  }
matches-won = Duelos ganados
match-decided = Final de duelo, { $one } : { $two }.

## Games by link. $friend is named if they typed a $name, and otherwise unnamed.

away-explained = Juega con estas reglas intercambiando enlaces con alguien.
away-title = { $friend ->
    [unnamed] Partida por enlace
   *[named] Partida con { $name }
  }
away-waiting = { $friend ->
    [unnamed] Esperando a tu amigo.
   *[named] Esperando a { $name }.
  }
away-own-move = { $friend ->
    [unnamed] Te toca.
   *[named] Te toca jugar contra { $name }.
  }
away-unsent = { $friend ->
    [unnamed] Envía el enlace a tu amigo.
   *[named] Envía el enlace a { $name }.
  }
away-won = { $friend ->
    [unnamed] Victoria contra un amigo a distancia
   *[named] Victoria contra { $name }
  }
away-lost = { $friend ->
    [unnamed] Derrota contra un amigo a distancia
   *[named] Derrota contra { $name }
  }
away-next-move = Haz tu jugada. Después tendrás un enlace para enviárselo a tu amigo.
away-next-send = Ahora envía el enlace. Tu amigo lo abre, juega y te envía otro.
away-next-send-result = Envía este último enlace para que tu amigo vea cómo terminó la partida.
away-next-wait = Cuando tu amigo te envíe su enlace, ábrelo para seguir.
away-next-nothing = La partida terminó y ya está en tu registro.
away-send = Enviar tu jugada
away-send-invitation = Enviar la invitación
away-name-tool = Nombre
away-name-note = Puedes dejarlo vacío. Si escribes un nombre, viajará en los enlaces de esta partida.
away-leave = Salir
away-games = Partidas por enlace
away-details = { $count ->
    [one] { $game }, { $count } jugada
   *[other] { $game }, { $count } jugadas
  }
away-remove = Quitar de la lista: { $title }
away-put-back = Devolverla a la lista
away-old-link = Ese enlace era antiguo. La partida siguió, y esta es la posición más reciente.
away-moves-from-elsewhere = Ese enlace trae jugadas tuyas que no se hicieron en este navegador. Si no las hiciste en otro, pregúntale a tu amigo.
away-differs-at = En ese enlace, la jugada { $number } no es la que vio este navegador. No se cambió nada: la partida sigue como estaba.
away-differs = En ese enlace, la partida no empieza como la que vio este navegador. No se cambió nada: sigue como estaba.

## Sharing

share = Compartir
share-setup = Copiar enlace a estas opciones
share-game = Copiar enlace a esta partida
share-link = Enlace
share-copied = Copiado. Los enlaces no llevan nombres.
share-by-hand = Copia el enlace de abajo.
send-copied = Enlace copiado. Pégalo en un mensaje.
share-mistake = No se copió: hay un error en las opciones.

## Scores and records

scoreboard = Marcador
scoreboard-empty = Termina una partida y verás aquí el resultado.
column-level = Nivel
column-wins = Ganadas
column-losses = Perdidas
column-assisted = Con ayuda
column-rate = % ganadas
column-streak = Racha
column-best-streak = Racha máx.
percent = { $percent }%
head-to-head = { $one }{"\u2003"}{ $one_wins } : { $two_wins }{"\u2003"}{ $two }
records-loading = Buscando tus partidas…
records-none = Aún no hay partidas
records-invitation = Termina una partida en «Juega» y aparecerá aquí. Sasquatch te espera.
records-play = Jugar una partida
records-filter = Mostrar
records-all = Todo
records-more-rules = Estas son las últimas reglas con las que jugaste. Puedes elegir otras en «Mostrar».
recent-form = Últimos resultados, desde el más antiguo: victorias arriba, derrotas abajo
past-games = Partidas anteriores
game-count = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
  }
show-more = Mostrar más
result-beat = { $winner } venció a { $loser }
result-won = Victoria en nivel { $level }
result-lost = Derrota en nivel { $level }
result-assisted = { $result } (con ayuda)
game-details = { $title } · { $time }
review-game = Repasar: { $result }, { $details }

## Export, import and clearing

keep-records = Conserva tu registro
where-records-live = El registro solo se guarda en este navegador: no hay cuentas de usuario. Los navegadores pueden borrarlo (Safari lo hace tras una semana sin visitas, salvo que el juego esté en tu pantalla de inicio), así que exporta una copia de vez en cuando.
export = Exportar
export-json = Exportar JSON
export-csv = Exportar CSV
import = Importar
clear-records = Borrar el registro
undo-clear = Deshacer el borrado
unreadable-items = { $count ->
    [one] No se pudo leer { $count } elemento guardado. No se borró nada, y la exportación JSON lo incluye todo.
   *[other] No se pudieron leer { $count } elementos guardados. No se borró nada, y la exportación JSON lo incluye todo.
  }
cleared = { $count ->
    [one] Se borró { $count } partida. Puedes deshacerlo durante { $days } días.
   *[other] Se borraron { $count } partidas. Puedes deshacerlo durante { $days } días.
  }
cleared-in-tab = { $count ->
    [one] Se borró { $count } partida. El almacenamiento está lleno, así que solo podrás deshacerlo mientras no cierres esta pestaña.
   *[other] Se borraron { $count } partidas. El almacenamiento está lleno, así que solo podrás deshacerlo mientras no cierres esta pestaña.
  }
delete-for-good = Borrar para siempre
deleted-for-good = Las partidas se borraron para siempre.
not-cleared = No se borró nada: este navegador no pudo guardar la copia que permite deshacerlo.
brought-back = { $count ->
    [one] Se recuperó { $count } partida.
   *[other] Se recuperaron { $count } partidas.
  }
imported-games = { $count ->
    [one] Se añadió { $count } partida.
   *[other] Se añadieron { $count } partidas.
  }
imported-known = Repetidas: { $count }.
imported-unreadable = { $count ->
    [one] No se pudo leer { $count }.
   *[other] No se pudieron leer { $count }.
  }
imported-progress = { $count ->
    [one] Se añadió el progreso de { $count } reto.
   *[other] Se añadió el progreso de { $count } retos.
  }
imported-unfinished = { $count ->
    [one] La partida sin terminar te espera en «Juega», sobre la mesa o en «Anterior».
   *[other] Las partidas sin terminar te esperan en «Juega», sobre la mesa y en «Anterior».
  }
imported-no-room-to-play = Una de las partidas sin terminar quedó fuera porque reemplazaría a una tuya. Termina la tuya y vuelve a importar.
imported-settings = Se aplicaron los ajustes y los nombres del archivo.
imported-settings-on-offer = Se conservaron tus ajustes y nombres, que son distintos de los del archivo.
use-file-settings = Usar los ajustes del archivo
took-file-settings = Los ajustes y los nombres del archivo ya son los tuyos.
imported-storage-full = El almacenamiento de este navegador está lleno.
imported-storage-blocked = Este navegador bloquea el almacenamiento.
imported-refused = { $count ->
    [one] No se guardó { $count } partida.
   *[other] No se guardaron { $count } partidas.
  }
imported-others-unsaved = Los ajustes, el progreso o la partida sin terminar del archivo no se guardaron, y solo durarán hasta que salgas.
imported-keep-the-file = Conserva el archivo: ahí sigue estando todo.
imported-days = { $count ->
    [one] Se añadió { $count } enigma del día.
   *[other] Se añadieron { $count } enigmas del día.
  }
imported-homework = Se añadieron las tareas y las entregas del archivo.
imported-machines = { $count ->
    [one] Se añadió { $count } máquina que aprende.
   *[other] Se añadieron { $count } máquinas que aprenden.
  }
imported-away = { $count ->
    [one] Se añadió { $count } partida por enlace.
   *[other] Se añadieron { $count } partidas por enlace.
  }
skipped-daily = Un enigma del día: { $reason }
skipped-homework = Tarea: { $reason }
skipped-machine = Una máquina que aprende: { $reason }
skipped-away = Una partida por enlace: { $reason }
skipped-lesson = Un reto en curso: { $reason }
skipped-strip = Una tira numérica: { $reason }
skipped-game = Partida { $number }: { $reason }
skipped-progress = Progreso: { $reason }
skipped-settings = Ajustes: { $reason }
skipped-unfinished = La partida sin terminar: { $reason }

## The spreadsheet of games

csv-two-players = Dos jugadores
csv-finished = terminada
csv-game = juego
csv-piles = montones
csv-take = quitar
csv-last = última
csv-opponent = rival
csv-player-1 = jugador 1
csv-player-2 = jugador 2
csv-first = empieza
csv-winner = ganador
csv-assisted = con ayuda
csv-moves = jugadas
csv-ending = { $ending ->
    [loses] pierde
   *[wins] gana
  }

## The solver

solver-piles-note = Un montón o hasta ocho, por ejemplo 3, 5, 7.
solver-read-as = Se leyó como { $count } montones: { $sizes }.
solver-other-reading = { $count ->
    [one] Quería decir un montón de { $sizes }
   *[other] Quería decir montones de { $sizes }
  }
solver-opening-moves = Una partida no puede empezar justo así, por eso se abre con las jugadas que llevan hasta aquí y es de práctica.
solver-answer = La respuesta
solver-waiting = La respuesta aparecerá cuando los números de arriba sean válidos.
solver-wins = Quien tiene el turno gana.
solver-loses = Quien tiene el turno pierde.
solver-take = { $from ->
    [one] Quita { $amounts } del montón { $pile } para dejar { $left }.
    [both] Quita { $amounts } de cada montón para dejar { $left }.
   *[only] Quita { $amounts } para dejar { $left }.
  }
solver-or-take = { $from ->
    [both] O quita { $amounts } de cada montón para dejar { $left }.
   *[one] O quita { $amounts } del montón { $pile } para dejar { $left }.
  }
solver-game-over = No quedan jugadas: la partida ya terminó.
solver-every-move-loses = Todas las jugadas pierden contra un rival perfecto.
solver-play = Jugar esta posición
solver-too-large-to-play = Para jugar una posición, ningún montón puede pasar de { $most }.

## The solver’s working. A pile’s worth is its Grundy value.

working = Mostrar el razonamiento
working-table = Un montón, tamaño por tamaño
working-legend = Cada casilla muestra un tamaño y, debajo, su valor. Las redondas y doradas son los tamaños que es seguro dejar. Elige una para ver por qué.
working-cell = Tamaño { $size }: vale { $value }
working-safe-cell = Tamaño { $size }: vale { $value }, es seguro dejarlo
working-period = Los valores tienen periodo { $length } a partir del tamaño { $start }.
working-proof = { $count ->
    [one] Está demostrado: cada valor depende solo del anterior, y uno se repite.
   *[other] Está demostrado: cada valor depende solo de los { $count } anteriores, y se repiten { $count } seguidos.
  }
working-no-period-found = No se encontró ningún periodo hasta el tamaño { $most }.
working-never-periodic = No hay periodo: si se puede quitar cualquier cantidad, el valor de un montón es su tamaño.
working-no-move = { $ending ->
    [loses] Desde { $size } no hay jugada posible, así que vale 0. No es seguro dejarlo: habrías hecho la última jugada.
   *[wins] Desde { $size } no hay jugada posible, así que vale 0. Es seguro dejarlo: habrías hecho la última jugada.
  }
working-reaches = { $count ->
    [one] Desde { $size }, una jugada deja { $sizes }, que vale { $values }.
   *[other] Desde { $size }, una jugada puede dejar { $sizes }, que valen { $values }.
  }
working-mex = El menor número que falta ahí es { $value }, así que { $size } vale { $value }.
working-safe = Ninguna jugada deja un tamaño seguro, así que es seguro dejar { $size }.
working-not-safe = Tu rival podría dejar el tamaño seguro { $safe }, así que no es seguro dejar { $size }.
working-show-all = Mostrar los tamaños hasta { $most }
working-download = Descargar la tabla en CSV
working-piles = Todos los montones juntos
working-pile = Montón
working-size = Tamaño
working-worth = Valor
working-binary = En binario
working-sum = Suma nim
working-how-to-add = Suma los valores en binario sin llevadas: una columna da 1 si tiene un número impar de unos.
working-sum-zero = La suma nim es 0, así que es seguro dejar estos montones, y quien tiene el turno pierde.
working-sum-not-zero = La suma nim es { $sum }, no 0, así que quien tiene el turno gana.
working-exception = Cuando la última jugada pierde, hay una excepción: si ya ningún montón vale más de 1, la suma nim segura es 1 y no 0.
working-exception-applies = { $sum ->
    [1] Aquí se aplica la excepción. La suma nim es 1, así que quien tiene el turno pierde.
   *[other] Aquí se aplica la excepción. La suma nim es 0, así que quien tiene el turno gana.
  }
working-move = Quitando { $amounts } del montón { $pile } se gana: su valor pasa de { $before } a { $after }.
working-words = Cómo se dice en los libros
term-safe = Posición P
term-safe-means = Es seguro dejarla: gana el jugador previo.
term-unsafe = Posición N
term-unsafe-means = No es seguro dejarla: gana el jugador siguiente.
term-worth = Valor de Grundy
term-worth-means = Lo que vale un montón.
term-mex = Mex
term-mex-means = El menor número, contando desde 0, que falta en una lista.
term-misere = Juego misère
term-misere-means = La última jugada pierde.
csv-size = tamaño
csv-value = valor de Grundy
csv-safe = es seguro dejarlo

## The number strip

strip = La tira numérica
strip-invitation = ¿No te sale? Marca qué montones ganan y cuáles pierden, y verás aparecer un patrón.
strip-open = Abrir la tira numérica
strip-instructions = Imagina que te toca y cada número indica cuántas piezas quedan. ¿Puedes asegurarte la victoria? Marca cada número con G si ganas o con P si pierdes. En el 0 la partida se acabó, así que ese ya está marcado. Ve subiendo desde ahí.
strip-taps = Toca una vez para G y dos para P.
strip-winning = { $size }: gana
strip-losing = { $size }: pierde
strip-unmarked = { $size }: sin marcar
strip-check = Comprobar
strip-clear = Borrar
strip-print = Imprimir
worksheet-name = Nombre
worksheet-date = Fecha
worksheet-with-answers = Imprimir también las respuestas
worksheet-answers = Hoja de respuestas
strip-back = Volver a «Aprende»
strip-change-rules = Cambiar las reglas
strip-limits = La tira muestra tamaños hasta { $most }. Cada conjunto de reglas guarda sus propias marcas.
strip-one-pile = La tira numérica es para un solo montón, así que muestra el más grande.
strip-look-again = Vuelve a mirar el { $size }.
strip-no-move-fits = No hay jugada posible, así que la partida se acabó, igual que en el 0.
strip-wins-by-taking = Si quitas { $amount }, dejas { $left }, y ahí tu rival pierde.
strip-every-move-loses = Hagas lo que hagas, tu rival gana desde ahí: { $moves }.
strip-move = quitando { $amount } dejas { $left }
strip-so-far = Por ahora, todo bien. Ahora piensa en el { $size }.
strip-right = ¡Todo correcto! Números que pierden: { $sizes }. Es seguro dejárselos a tu rival. ¿Qué patrón ves?

## The ladder

ladder-title = Aprende a ganar
ladder-invitation = Sasquatch nunca se equivoca, pero se le puede ganar. Descubre cómo, reto a reto.
ladder-progress = Has superado { $won } de { $all } retos.
ladder-complete = Has superado todos los retos. Sasquatch se va al bosque a refunfuñar.
ladder-bonus-left = Ganaste la gran final y Sasquatch está refunfuñando. Tiene para ti dos juegos aún más raros.
ladder-bonus = Extra: dos juegos aún más raros
ladder-start = Empezar: { $title }
ladder-next = Siguiente: { $title }
ladder-beat-hard = ¡A ganar en Difícil!
won-with-help = Superado con ayuda
won-alone = Superado sin ayuda
tried = Intentado
won-before-moves-were-kept = Lo superaste cuando aún no se guardaban las jugadas. Gana otra vez para poder entregarlo.
challenge-won-in-secret = ¿Cómo lo hiciste? ¿Puedes explicarlo con tus palabras?
numbered-challenge = { $number }. { $title }
run-so-far = { $title }: { $won } de { $needed } victorias
next-challenge = Siguiente reto
back-to-ladder = Volver a los retos
next-game = Siguiente partida
try-alone = Probar sin ayuda
new-pile = Cambiar
ladder = Retos
work-it-out = Averígualo con la tira numérica
run-practice = { $won ->
    [0] Esa era de práctica. ¡Ahora, a ganar tres seguidas!
   *[other] Esa era de práctica. Tu racha sigue en { $won }.
  }
run-goes-on = { $won ->
    [one] Ya llevas { $won }.
   *[other] Ya llevas { $won } seguidas.
  } { $to_go ->
    [one] ¡Falta { $to_go }!
   *[other] ¡Faltan { $to_go }!
  }
run-ended = La racha vuelve a empezar.
starter-decided-it = Todo se decidió al elegir quién empezaba.

## The learning machine. It has a cup for each size of the pile, and in each a token for each amount.

machine = Una máquina que aprende
machine-invitation = No es más que vasos y fichas, y solo conoce las reglas. Gánale mientras puedas.
machine-open = Abrir la máquina que aprende
machine-how = La máquina mira cuántas piezas quedan, busca el vaso con ese número, saca una ficha al azar y quita esa cantidad.
machine-play-it = Juega aquí contra ella. Aprende de cada partida.
machine-game-over = Este es el último vaso que usó.
machine-drawing = La máquina está sacando una ficha…
machine-drew = Del vaso { $size } sacó una ficha con el { $amount }.
machine-drew-nothing = El vaso { $size } está vacío, así que cree que va a perder y se limita a quitar { $amount }.
machine-won = La máquina ganó.
machine-lost = La máquina perdió.
machine-played-itself = La máquina jugó contra sí misma, así que ganó una vez y perdió otra.
machine-keeps-all = Sus fichas se quedan como están.
machine-knew-it-was-lost = No le quedaba ninguna ficha a la que culpar, así que no cambia nada.
machine-discarded = La última ficha que sacó la hizo perder, así que la descarta: el { $amount } del vaso { $size }.
machine-tokens = { $count ->
    [one] { $count } ficha con el { $amount } en el vaso { $size }
   *[other] { $count } fichas con el { $amount } en el vaso { $size }
  }
machine-tokens-in-cups = fichas como las que sacó de los vasos { $sizes }
machine-added = Para hacer más veces las jugadas ganadoras, añade { $tokens }.
machine-removed = Para hacer menos veces las jugadas perdedoras, descarta { $tokens }.
machine-refilled = El vaso { $size } está vacío, así que vuelve a recibir una ficha de cada tipo.
machine-held = { $count ->
    [one] { $count } ficha con el { $amount }
   *[other] { $count } fichas con el { $amount }
  }
machine-cup = El vaso { $size } tiene { $tokens }.
machine-empty-cup = El vaso { $size } está vacío.
machine-train = { $count ->
    [one] Entrena { $count } partida
   *[other] Entrena { $count } partidas
  }
machine-games = Partidas jugadas: { $count }
machine-training = Entrenando…
machine-stop = Parar
machine-rival = Entrena contra
rival-perfect = Rival perfecto
rival-random = Rival al azar
rival-itself = Sí misma
machine-chart = ¿Está mejorando?
machine-no-games = Juega contra ella o entrénala, y aquí irá creciendo un gráfico.
machine-recent-wins = { $count ->
    [one] Victorias en su última partida: { $percent }%
   *[other] Victorias en sus últimas { $count } partidas: { $percent }%
  }
machine-most-possible = Máximo posible a la larga: { $percent }%
machine-sure-share = Vasos ganadores en los que siempre acierta: { $percent }%
machine-marks = Marcar los vasos (esto revela el truco)
machine-sure = Siempre hace una jugada ganadora.
machine-unsure = Todavía puede equivocarse.
machine-unwinnable = Aquí no hay jugada ganadora.
machine-way = Cómo aprende
machine-after-a-game = Después de una partida
machine-discard = Descartar una ficha
machine-reward = Añadir y descartar fichas
machine-discard-explained = Si pierde, descarta la última ficha que sacó, y un vaso vacío cuenta como partida ya perdida.
machine-reward-explained = Si gana, añade copias de cada ficha que sacó; si pierde, descarta algunas. Los vasos vacíos se vuelven a llenar.
machine-add = Fichas que añade al ganar
machine-remove = Fichas que descarta al perder
machine-forget = Olvidarlo todo
machine-recall = { $count ->
    [one] Deshacer: recuperar { $count } partida
   *[other] Deshacer: recuperar { $count } partidas
  }
machine-print = Imprimir etiquetas y fichas
machine-rules-note = Cada conjunto de reglas tiene su propia máquina, que recuerda lo que ha aprendido.
machine-kit = Pega cada etiqueta en un vaso y mete las fichas que tiene al lado. Cuando le toque a la máquina, cuenta las piezas que quedan y saca una ficha del vaso con ese número.
machine-label = { $count ->
    [one] Queda { $count }
   *[other] Quedan { $count }
  }
machine-one-pile = La máquina juega con un solo montón.
machine-pile-size = La máquina necesita un montón que permita alguna jugada y que no pase de { $most }.
machine-amounts = La máquina puede aprender { $most } cantidades como máximo.

## The daily puzzle

daily = Enigma del día
daily-invitation = Una posición cada día, la misma para todo el mundo. La del lunes es sencilla; la del domingo, no.
daily-open = Jugar el enigma de hoy
daily-title = Enigma del día, { $date }
daily-practice-title = Práctica: el enigma del { $date }
daily-practice = No cuenta para tu racha.
daily-task = Empiezas tú, y puedes ganar. ¡Sin pistas!
daily-tries = Intentos hasta ahora: { $count }.
daily-won = { $count ->
    [one] Resuelto al primer intento.
   *[other] Resuelto en { $count } intentos.
  }
daily-streak = { $count ->
    [one] Racha: { $count } día.
   *[other] Racha: { $count } días.
  }
daily-come-back = Ya resolviste el enigma de hoy. Mañana habrá otro.
daily-now-from-the-start = Esa era de práctica. ¡Ahora gana desde el principio!
daily-share = Compartir mi resultado
daily-line = Tu resultado
daily-copied = Copiado. No revela nada.
daily-copy-by-hand = Copia la línea de abajo.
daily-result = { $count ->
    [one] Resolví el enigma de Nim del { $date } al primer intento.
   *[other] Resolví el enigma de Nim del { $date } en { $count } intentos.
  }

## Challenges. Each key ends in the challenge's id. The idea is shown only after a win.

challenge-tiny = Un montoncito
    .question = Solo hay unas pocas gemas. ¿Puedes asegurarte de que la última sea tuya?
    .idea = Deja 4. Quite lo que quite Sasquatch, tú puedes llevarte el resto.
challenge-who-starts = ¿Tú primero?
    .question = Esta vez eliges quién empieza. ¿Siempre es mejor empezar?
    .idea = Algunos montones son trampas. Con 6 o 7 gemas, empieza tú. Con 4 u 8, sé amable y cede el turno.
challenge-stepping-stones = De piedra en piedra
    .question = Ya conoces un número que conviene dejar. ¿Cómo puedes asegurarte de llegar a él?
    .idea = Es seguro dejar 4, 8 y 12. Desde cada uno siempre puedes llegar al siguiente.
challenge-full-game = La partida completa
    .question = Un montón grande, y no puedes fallar ni una vez. ¿A qué número quieres llegar primero?
    .idea = Deja un número de la tabla del 4, como el 20. Después, haz que la jugada de Sasquatch y la tuya sumen 4.
challenge-bigger-hands = Manos más grandes
    .question = Ahora puedes quitar más de golpe. ¿Siguen siendo seguros tus números de antes?
    .idea = Suma 1 al máximo que puedes quitar. En la tabla de ese número están tus números seguros.
challenge-hot-potato = ¡Que quema!
    .question = Cuidado: ahora el último palito pierde. ¿Qué quieres dejar justo al final?
    .idea = Aparta el último palito y juega como antes con los demás. Deja 1, 5, 9 o 13.
challenge-mind-the-gap = Ojo con el hueco
    .question = No puedes quitar 2. Empieza con pocas piezas: ¿qué montones no querrías que te dejaran?
    .idea = Ve subiendo desde 0. Es seguro dejar un número si ninguna jugada lleva de él a otro seguro: 0, 2, 7, 9, 14.
challenge-two-piles = Dos montones
    .question = Quita todo lo que quieras, pero de un solo montón. ¿Cómo puedes tener siempre una respuesta?
    .idea = Iguala los montones. Después, haz de espejo: copia cada jugada en el otro montón.
challenge-third-pile = Un tercer montón
    .question = Tres montones pequeños. ¿Puedes impedir que Sasquatch haga de espejo?
    .idea = Es seguro dejar 1, 2, 3. Pase lo que pase después, podrás dejar dos montones iguales.
challenge-three-piles = Por parejas
    .question = Imagina cada montón como paquetes de 4, 2 y 1. ¿Qué tienen de especial los montones que te gusta dejar?
    .idea = Descompón cada montón en 4, 2 y 1. Deja montones en los que cada paquete tenga una pareja de su tamaño.
challenge-marienbad = Marienbad
    .question = Hay cuatro filas, eliges quién empieza y el último palito pierde. ¿Cuándo debes cambiar de plan?
    .idea = Empareja los paquetes como antes. Cuando solo vayan a quedar filas de un palito, cambia: deja un número impar de ellas.
challenge-finale = La gran final
    .question = Reglas nuevas en cada partida, y sin pistas. Elige quién empieza y gana tres seguidas. Si te saltas una partida, se acaba la racha.
    .idea = Empieza por el final y piensa hacia atrás. Funciona con cualquier regla, aunque nunca la hayas visto.
challenge-double-trouble = Doble lío
    .question = Quites lo que quites, Sasquatch puede quitar el doble. ¿Cuánto es demasiado?
    .idea = Es seguro dejar 3, 5 y 8, siempre que tu rival no pueda llevárselo todo.
challenge-fibonacci = El secreto de Fibonacci
    .question = Tú eliges quién empieza. 2, 3, 5 y 8 son trampas: ¿cuál es la siguiente?
    .idea = Cada trampa es la suma de las dos anteriores: 8, 13, 21. Descompón cualquier otro montón en esos números y quita el menor.
challenge-corner-the-queen = Arrincona a la reina
    .question = Se mueve hacia la izquierda, hacia abajo o en diagonal. ¿Desde qué casillas no puede llegar a la esquina?
    .idea = Es seguro dejar montones de 1 y 2. Vaya adonde vaya la reina desde ahí, tú podrás llevarla a la esquina.
challenge-wythoff = Dos líneas de oro
    .question = Tú eliges quién empieza. ¿Qué casillas no están en línea con ninguna casilla segura?
    .idea = Los pares seguros son 1 y 2, 3 y 5, 4 y 7, 6 y 10. La diferencia aumenta en uno cada vez.

## Set work, for the pupil

set-work = Tu tarea
set-work-open = Ir a tu tarea
set-work-progress = Llevas { $done } de { $all }. Puedes parar y volver a esta página otro día.
back-to-set-work = Volver a tu tarea
hand-in-heading = Entrega tu tarea
hand-in = Entregar
hand-in-needs-name = Escribe primero tu nombre para que tu profe sepa de quién es la tarea.
hand-in-explained = Tendrás un enlace con tu nombre y tus partidas. Pégalo donde te haya dicho tu profe. Puedes entregar ahora y otra vez más adelante.

## The teacher’s page

class = Para docentes
class-introduction = Dos sesiones de 30 minutos, con un proyector y un dispositivo por pareja. Los estudiantes descubren la estrategia por su cuenta, así que casi todos los enlaces desactivan las pistas.
class-minutes = { $count } min.
class-open = Abrir
class-copy = Copiar enlace
class-worksheets = Hojas de trabajo: imprime una tira numérica
class-set-work = Asignar una tarea
class-tick = Marca los retos y tendrás un solo enlace para toda la clase
class-collect = Recibir las entregas
class-collect-explained = Abre el enlace de un estudiante o pega cualquier texto que tenga esos enlaces: una columna de una hoja de cálculo, un hilo de correos o la página de un foro.
class-hand-ins = Entregas
class-add = Añadir entregas
class-trust = Nada sale de este navegador, y las tareas se guardan aparte de tu propio registro. Cada partida se comprueba jugada a jugada antes de contarla, pero un estudiante con mucho empeño podría falsificar una entrega.
class-opened = La entrega de { $name } ya está en los resultados.
class-collected = { $count ->
    [one] Se leyó { $count } entrega. Nuevas o actualizadas: { $news }.
   *[other] Se leyeron { $count } entregas. Nuevas o actualizadas: { $news }.
  }
class-damaged = Línea { $line }: esta entrega está incompleta o modificada. Pídela de nuevo.
class-unknown = Línea { $line }: esta versión de Nim no puede leer esta entrega.
class-false-win = Línea { $line }: esta entrega tiene una partida que no es una victoria real.
class-more-faults = Otras entregas con algún problema: { $count }.
class-too-long = Este texto es demasiado largo. Pega como máximo { $most } caracteres cada vez.
class-too-many = Este texto tiene demasiadas entregas. Pega como máximo { $most } cada vez.
class-no-links = En este texto no hay ninguna entrega. El enlace de un estudiante contiene «#/class/».
class-results = Resultados
class-assignment = Tarea
class-no-results = Aún no hay entregas.
class-pupil = Estudiante
class-done = Hecho: { $done } de { $all }
class-nobody-stuck = Nadie se ha atascado.
class-stuck = { $count ->
    [one] El reto que más cuesta es «{ $title }»: { $count } estudiante lo intentó sin superarlo.
   *[other] El reto que más cuesta es «{ $title }»: { $count } estudiantes lo intentaron sin superarlo.
  }
class-tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
  }
class-tries-with-help = { $count ->
    [one] { $count } intento, con ayuda
   *[other] { $count } intentos, con ayuda
  }
class-deleted = Esa tarea se borró. Cuando salgas de esta página, ya no podrás recuperarla.
mark-not-started = Sin empezar
mark-with-help = Hecho con ayuda
mark-alone = Hecho sin ayuda
csv-handed-in = Fecha de entrega
csv-tries = Intentos: { $title }

## Lessons. Each key ends in the id of its plan or step.

plan-secret = Sesión: el secreto del Nim
    .about = A partir de 9 años. La clase pierde contra la computadora, razona hacia atrás desde el final y acaba ganándole.
step-vote = La clase juega en el proyector en nivel Difícil y vota cada jugada.
    .question = ¿Será que Sasquatch solo tiene suerte?
    .answer = No. Aprovecha cualquier error para ganar, pero quien empieza puede vencerlo.
step-pairs = Por parejas, los estudiantes juegan con 7 gemas y quitan 1 o 2.
    .question = ¿En qué momento supiste que ibas a perder?
    .answer = Al recibir 3 y, pensándolo un poco más, al recibir 6.
step-strip = Completa la tira numérica con toda la clase, del 1 en adelante. Después, pulsa «Comprobar».
    .question = ¿Por qué pusiste cada marca?
    .answer = Un número gana si alguna jugada lleva a uno que pierde. Los que pierden son 0, 3, 6, 9 y 12.
step-beat-hard = Por parejas, los estudiantes buscan los números seguros cuando se quita de 1 a 3 e intentan ganar en nivel Difícil.
    .question = ¿Cuál es tu primera jugada desde 23, y por qué?
    .answer = Quitar 3. Es seguro dejar los múltiplos de 4.
step-last-loses = Cambia una regla: el último palito pierde.
    .question = ¿Qué números son seguros ahora?
    .answer = 1, 5, 9, 13 y 17. Desde 20, quita 3.
step-hundred = Termina con una predicción y compruébala en «Resuelve».
    .question = Con 100 gemas y quitando de 1 a 9, ¿querrías empezar tú?
    .answer = No. Es seguro dejar los múltiplos de 10, así que conviene ceder el turno.
plan-machine = Sesión: cómo aprende la máquina
    .about = A partir de 10 años. Unos vasos y unas fichas aprenden a ganar sin que nadie les diga cómo. Desde la página de la máquina puedes imprimir etiquetas y fichas para hacerlo a mano.
step-pencils = Por parejas, los estudiantes juegan con 10 palitos y quitan de 1 a 3. El último pierde.
    .question = ¿Podrías enseñarle este juego a alguien sin decirle cómo ganar?
    .answer = Déjale jugar y dile solo quién ganó. Eso es todo lo que recibe la máquina.
step-meet = Los estudiantes juegan por turnos contra la máquina en el proyector. Sigue cada ficha que saca y lee en voz alta lo que aprende.
    .question = ¿Por qué descarta solo la última ficha?
    .answer = Esa jugada sin duda la hizo perder. Las anteriores pudieron ser buenas.
step-train = Entrena a la máquina en tandas de 10 partidas y observa los vasos y el gráfico.
    .question = ¿Qué vasos cambian primero? ¿Por qué, a la larga, nunca gana más de la mitad de las veces?
    .answer = Los de los números pequeños, porque aprende hacia atrás desde el final. Contra un rival perfecto solo puede ganar las partidas que empieza ella.
step-read-cups = Entrénala con 100 partidas más. Deja que la clase examine los vasos y después márcalos.
    .question = ¿Qué tienen de especial los vasos vacíos? ¿Lo entiende la máquina?
    .answer = Con 1, 5 y 9 pierdes, quites lo que quites. La máquina no tiene ninguna regla en mente: con 11 palitos tendría que empezar de nuevo.
step-teachers = Con 15 palitos, media clase entrena a la máquina con 100 partidas contra un rival perfecto, y la otra mitad, contra uno que juega al azar. Compara los gráficos.
    .question = ¿Qué máquina gana más veces? ¿Cuál ha aprendido más?
    .answer = Contra el rival al azar gana más veces, pero sus malas jugadas suelen quedar sin castigo, así que conserva más de ellas. Lo que aprende una máquina depende de su entrenamiento.

## Refusals: moves

move-game-over = La partida ya terminó.
move-no-such-pile = Ese montón no existe.
move-nothing = Una jugada debe ser de 1 como mínimo.
move-not-allowed = No se permite { $amount }: puedes elegir { $amounts }.
move-not-enough = { $amount } es demasiado: solo hay { $left }.
move-one-pile-only = En este juego, cada jugada quita de un solo montón.
move-whole-pile = La primera jugada no puede quitarlo todo. El máximo es { $most }.
move-more-than-double = { $amount } es demasiado: la jugada anterior fue de { $last }, así que el máximo es { $most }.
move-cannot-be-played = No se puede hacer la jugada { $number }. { $reason }

## Refusals: typed numbers, rules and names

number-empty = Está vacío. Elige un número del { $least } al { $most }.
number-not-whole = «{ $text }» no es un número entero. Elige uno del { $least } al { $most }.
number-too-few = { $text } es muy poco. Elige un número del { $least } al { $most }.
number-too-many = { $text } es demasiado. Elige un número del { $least } al { $most }.
number-ambiguous = «{ $text }» se puede leer de dos formas. Escribe un solo número sin separadores, como 1500, o separa varios con punto y coma, como 1; 500.
too-many-piles = { $count } montones son demasiados. El máximo es { $most }.
bad-range = «{ $text }» no es un intervalo. Escribe primero el número menor, como en 1-3.
bad-move = «{ $text }» no es una jugada. Escribe 3 o, si hay varios montones, a3.
no-amounts = Indica al menos una cantidad que se pueda quitar.
amount-out-of-range = { $amount } no sirve como cantidad. Elige un número del 1 al { $most }.
bad-pile-count = Una partida tiene de 1 a { $most } montones, no { $count }.
bad-pile-size = Un montón tiene de 1 a { $most } piezas, no { $size }.
no-first-move = No hay ninguna primera jugada posible: la cantidad más pequeña es { $amount }, y ningún montón tiene tantas piezas.
no-period-for-pile = No se encontró ningún periodo para estas cantidades, así que un montón puede tener { $most } piezas como máximo.
name-too-long = El nombre no puede pasar de { $most } caracteres.
names-same = Pon un nombre distinto a cada jugador.

## Refusals: links

link-too-long = Este enlace es demasiado largo. El límite es de 64 KB.
link-no-such-page = No hay ninguna página llamada «{ $page }».
link-repeated = Este enlace incluye «{ $key }» dos veces, con valores distintos.
link-no-such-language = Aquí no hay ningún idioma llamado «{ $language }». Usa { $codes }.
link-cut-short = Este enlace está incompleto. Pídelo de nuevo y cópialo entero.
link-damaged = Este enlace se modificó por el camino. Pídelo de nuevo.
link-unknown-format = Esta versión de Nim no puede leer este enlace. Recarga la página e inténtalo de nuevo.
link-match-and-solo = Este enlace pide un duelo y, a la vez, jugar a solas. Un duelo necesita dos jugadores.
link-match-and-away = Este enlace pide un duelo con un amigo a distancia. Por enlace se juega una sola partida.
link-match-and-moves = Este enlace pide un duelo y ya trae jugadas. Un duelo empieza antes de la primera jugada.
link-away-and-moves = Este enlace empieza una partida con un amigo a distancia, así que aún no puede traer jugadas.
link-bad-value = Este enlace tiene un valor incorrecto en «{ $key }={ $value }». { $reason }
link-not-a-date = Escribe una fecha que exista, como 2027-03-14.
link-no-such-challenge = No hay ningún reto llamado «{ $id }».
link-false-win = Esta entrega tiene una partida que no es una victoria real, así que quedó fuera.
link-not-subtraction = Esta página necesita cantidades que no cambien, como 1-3 o 1,3,4.
link-use-one-of = Usa { $words }.

## Refusals: files and storage

file-cannot-open = No se pudo abrir este archivo.
file-too-large = Este archivo es demasiado grande. El límite es de 20 MB.
file-empty = Este archivo está vacío.
file-not-text = Este archivo no es texto en UTF-8 ni en UTF-16. Elige el archivo JSON creado con «Exportar».
file-not-json = Este archivo no es JSON. Elige el archivo JSON creado con «Exportar»: un CSV no se puede importar.
file-not-ours = Este archivo es JSON, pero no se exportó desde Nim.
file-unreadable = No se puede leer este archivo. { $reason }
file-not-saved = Puede que esta página no tenga permiso para guardar archivos. Si no apareció ninguno, copia el texto de abajo en un archivo tuyo.
file-contents = El texto del archivo
format-newer = Se guardó con una versión más reciente de Nim (formato { $version }).
format-cut-off = Falta una parte: su JSON termina antes de tiempo.
format-broken = Su JSON tiene un error en la línea { $line }.
format-bad-field = Su campo «{ $field }» falta o está dañado.
format-bad-word = Su campo «{ $field }» no puede ser «{ $word }».
format-bad-id = Su identificador no está formado por entre 1 y 40 letras, dígitos y guiones.
format-bad-time = Su marca de tiempo no es una fecha.
format-not-finished = No es una partida terminada entre dos rivales.
unreadable-game = No se pudo leer tu última partida. Sigue guardada, y se incluye al exportar desde «Registro».
storage-blocked = Este navegador bloquea el almacenamiento, así que tus partidas no se guardan. Aun así, puedes jugar y exportarlas antes de salir.
storage-full = El almacenamiento de este navegador está lleno, así que no se guardó lo último que jugaste. Exporta tu registro para conservarlo todo.
