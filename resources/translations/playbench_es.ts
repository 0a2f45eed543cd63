<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>playbench::Message</name>
    <message>
        <source>A slip: they finished as listed</source>
        <translation>Un error: llegaron en el orden de la lista</translation>
    </message>
    <message>
        <source>One shared car, scored by the season&apos;s rule</source>
        <translation>Un auto compartido, según la regla de la temporada</translation>
    </message>
    <message>
        <source>%1 and %2 both have position %3.</source>
        <translation>%1 y %2 tienen la misma posición, la %3.</translation>
    </message>
    <message>
        <source>A repeated position is</source>
        <translation>Una posición repetida es</translation>
    </message>
    <message>
        <source>Only the better place</source>
        <translation>Solo el mejor puesto</translation>
    </message>
    <message>
        <source>Both places</source>
        <translation>Ambos puestos</translation>
    </message>
    <message>
        <source>%1 has two places in one race.</source>
        <translation>%1 tiene dos puestos en una misma carrera.</translation>
    </message>
    <message>
        <source>A driver listed twice scores</source>
        <translation>Un piloto repetido puntúa</translation>
    </message>
    <message>
        <source>Try playbench-cli --help.</source>
        <translation>Prueba playbench-cli --help.</translation>
    </message>
    <message>
        <source>Choose with %1…, from: %2.</source>
        <translation>Elige con %1…, entre: %2.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Standard output</source>
        <translation>Salida estándar</translation>
    </message>
    <message>
        <source>A scenario, a file to import, or example:NAME.</source>
        <translation>Un escenario, un archivo para importar o example:NOMBRE.</translation>
    </message>
    <message>
        <source>The table to export.</source>
        <translation>La tabla que se exporta.</translation>
    </message>
    <message>
        <source>Write to FILE instead of standard output.</source>
        <translation>Escribe en FILE y no en la salida estándar.</translation>
    </message>
    <message>
        <source>What the input is: %1.</source>
        <translation>Qué es la entrada: %1.</translation>
    </message>
    <message>
        <source>Override a setting.</source>
        <translation>Cambia un ajuste.</translation>
    </message>
    <message>
        <source>default, or excel for what Excel opens in your locale.</source>
        <translation>default, o excel para lo que abre Excel en tu región.</translation>
    </message>
    <message>
        <source>A command is missing: %1.</source>
        <translation>Falta un comando: %1.</translation>
    </message>
    <message>
        <source>%1 does not take --%2.</source>
        <translation>%1 no admite --%2.</translation>
    </message>
    <message>
        <source>%1 needs an input.</source>
        <translation>%1 necesita una entrada.</translation>
    </message>
    <message>
        <source>%1 takes no input.</source>
        <translation>%1 no admite entradas.</translation>
    </message>
    <message>
        <source>export needs one --table NAME. The tables command lists the names.</source>
        <translation>export necesita un --table NOMBRE. El comando tables lista los nombres.</translation>
    </message>
    <message>
        <source>convert needs --output FILE.</source>
        <translation>convert necesita --output ARCHIVO.</translation>
    </message>
    <message>
        <source>--output needs a file name.</source>
        <translation>--output necesita un nombre de archivo.</translation>
    </message>
    <message>
        <source>“%1” must have the form NAME=VALUE.</source>
        <translation>«%1» debe tener la forma NOMBRE=VALOR.</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Ataque</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Special</source>
        <translation>Especial</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>Evasion</source>
        <translation>Evasión</translation>
    </message>
    <message>
        <source>Healthy</source>
        <translation>Sano</translation>
    </message>
    <message>
        <source>Burned</source>
        <translation>Quemado</translation>
    </message>
    <message>
        <source>Frozen</source>
        <translation>Congelado</translation>
    </message>
    <message>
        <source>Paralysed</source>
        <translation>Paralizado</translation>
    </message>
    <message>
        <source>Poisoned</source>
        <translation>Envenenado</translation>
    </message>
    <message>
        <source>Badly poisoned</source>
        <translation>Muy envenenado</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Dormido</translation>
    </message>
    <message>
        <source>Just damage</source>
        <translation>Solo daño</translation>
    </message>
    <message>
        <source>Often a critical hit</source>
        <translation>Suele ser crítico</translation>
    </message>
    <message>
        <source>Never misses</source>
        <translation>Nunca falla</translation>
    </message>
    <message>
        <source>Hits several times</source>
        <translation>Golpea varias veces</translation>
    </message>
    <message>
        <source>Hits twice, and may poison</source>
        <translation>Dos golpes; puede envenenar</translation>
    </message>
    <message>
        <source>Restores half the damage</source>
        <translation>Recupera la mitad del daño</translation>
    </message>
    <message>
        <source>Drains a sleeping foe</source>
        <translation>Drena a un rival dormido</translation>
    </message>
    <message>
        <source>The user takes half</source>
        <translation>El usuario sufre la mitad</translation>
    </message>
    <message>
        <source>A miss costs 1 HP</source>
        <translation>Fallar cuesta 1 PS</translation>
    </message>
    <message>
        <source>Then a turn to recharge</source>
        <translation>Luego, un turno de recarga</translation>
    </message>
    <message>
        <source>The user faints</source>
        <translation>El usuario se debilita</translation>
    </message>
    <message>
        <source>Charges for a turn first</source>
        <translation>Antes carga un turno</translation>
    </message>
    <message>
        <source>Out of reach for a turn first</source>
        <translation>Antes, un turno inalcanzable</translation>
    </message>
    <message>
        <source>Holds the foe for 2 to 5 turns</source>
        <translation>Atrapa al rival de 2 a 5 turnos</translation>
    </message>
    <message>
        <source>3 or 4 turns, then confusion</source>
        <translation>3 o 4 turnos; luego, confusión</translation>
    </message>
    <message>
        <source>Never stops; hits raise Attack</source>
        <translation>No cesa; los golpes suben el Ataque</translation>
    </message>
    <message>
        <source>May inflict a status</source>
        <translation>Puede causar un estado</translation>
    </message>
    <message>
        <source>May confuse</source>
        <translation>Puede confundir</translation>
    </message>
    <message>
        <source>May cause a flinch</source>
        <translation>Puede amedrentar</translation>
    </message>
    <message>
        <source>May lower a stat</source>
        <translation>Puede bajar un atributo</translation>
    </message>
    <message>
        <source>Fixed damage</source>
        <translation>Daño fijo</translation>
    </message>
    <message>
        <source>Damage equals the user&apos;s level</source>
        <translation>Daño igual al nivel del usuario</translation>
    </message>
    <message>
        <source>Up to 1.5 × the user&apos;s level</source>
        <translation>Hasta 1,5 × el nivel del usuario</translation>
    </message>
    <message>
        <source>Halves the foe&apos;s HP</source>
        <translation>Quita al rival la mitad de sus PS</translation>
    </message>
    <message>
        <source>Knocks out a foe that is no faster</source>
        <translation>Debilita a un rival si no es más veloz</translation>
    </message>
    <message>
        <source>Returns a Normal or Fighting hit doubled</source>
        <translation>Devuelve doble un golpe Normal o Lucha</translation>
    </message>
    <message>
        <source>Waits, then returns the damage doubled</source>
        <translation>Espera y devuelve el doble del daño</translation>
    </message>
    <message>
        <source>Raises a stat</source>
        <translation>Sube un atributo</translation>
    </message>
    <message>
        <source>Lowers a stat of the foe</source>
        <translation>Baja un atributo del rival</translation>
    </message>
    <message>
        <source>Inflicts a status</source>
        <translation>Causa un estado</translation>
    </message>
    <message>
        <source>Confuses</source>
        <translation>Confunde</translation>
    </message>
    <message>
        <source>Restores half the maximum HP</source>
        <translation>Recupera la mitad de los PS máximos</translation>
    </message>
    <message>
        <source>Full HP, and two turns asleep</source>
        <translation>Todos los PS y dos turnos dormido</translation>
    </message>
    <message>
        <source>Doubles Defense</source>
        <translation>Duplica la Defensa</translation>
    </message>
    <message>
        <source>Doubles Special against hits</source>
        <translation>Duplica el Especial ante golpes</translation>
    </message>
    <message>
        <source>Guards against lowered stats</source>
        <translation>Evita que bajen los atributos</translation>
    </message>
    <message>
        <source>Makes critical hits rarer, by a bug</source>
        <translation>Reduce los críticos, por un error</translation>
    </message>
    <message>
        <source>Drains the foe every turn</source>
        <translation>Drena al rival cada turno</translation>
    </message>
    <message>
        <source>Copies the foe&apos;s types</source>
        <translation>Copia los tipos del rival</translation>
    </message>
    <message>
        <source>Resets both sides&apos; changes</source>
        <translation>Anula los cambios de ambos bandos</translation>
    </message>
    <message>
        <source>Blocks one of the foe&apos;s moves</source>
        <translation>Bloquea un movimiento del rival</translation>
    </message>
    <message>
        <source>A decoy for a quarter of the HP</source>
        <translation>Un señuelo por un cuarto de los PS</translation>
    </message>
    <message>
        <source>Becomes a copy of the foe</source>
        <translation>Se vuelve una copia del rival</translation>
    </message>
    <message>
        <source>Copies one of the foe&apos;s moves</source>
        <translation>Copia un movimiento del rival</translation>
    </message>
    <message>
        <source>Repeats the foe&apos;s last move</source>
        <translation>Repite el último movimiento rival</translation>
    </message>
    <message>
        <source>Any move, at random</source>
        <translation>Un movimiento al azar</translation>
    </message>
    <message>
        <source>No effect in a link battle</source>
        <translation>Sin efecto en combates por cable</translation>
    </message>
    <message>
        <source>There is no species “%1” in the first games.</source>
        <translation>No existe la especie «%1» en los primeros juegos.</translation>
    </message>
    <message>
        <source>There is no move “%1” in the first games.</source>
        <translation>No existe el movimiento «%1» en los primeros juegos.</translation>
    </message>
    <message>
        <source>The rival&apos;s %1</source>
        <translation>%1 rival</translation>
    </message>
    <message>
        <source>Super effective!</source>
        <translation>¡Es supereficaz!</translation>
    </message>
    <message>
        <source>Not very effective.</source>
        <translation>No es muy eficaz.</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 comes in.</source>
        <translation>Entra %1.</translation>
    </message>
    <message>
        <source>%2 damage.</source>
        <translation>%2 de daño.</translation>
    </message>
    <message>
        <source>A critical hit, for %2 damage.</source>
        <translation>Golpe crítico: %2 de daño.</translation>
    </message>
    <message>
        <source>It misses.</source>
        <translation>Falla.</translation>
    </message>
    <message>
        <source>It has no effect.</source>
        <translation>No tiene efecto.</translation>
    </message>
    <message>
        <source>Nothing happens.</source>
        <translation>No pasa nada.</translation>
    </message>
    <message>
        <source>%1 faints!</source>
        <translation>¡%1 se debilita!</translation>
    </message>
    <message>
        <source>%1 wins the battle!</source>
        <translation>¡%1 gana el combate!</translation>
    </message>
    <message>
        <source>The battle ends in a tie.</source>
        <translation>El combate acaba en empate.</translation>
    </message>
    <message>
        <source>It gathers strength.</source>
        <translation>Acumula fuerza.</translation>
    </message>
    <message>
        <source>It goes out of reach.</source>
        <translation>Queda fuera de alcance.</translation>
    </message>
    <message>
        <source>It turns into %3.</source>
        <translation>Se convierte en %3.</translation>
    </message>
    <message>
        <source>%1 bides its time.</source>
        <translation>%1 espera su momento.</translation>
    </message>
    <message>
        <source>%1 loses %2 HP to recoil.</source>
        <translation>%1 pierde %2 PS por el retroceso.</translation>
    </message>
    <message>
        <source>%1 crashes, and loses %2 HP.</source>
        <translation>%1 se estrella y pierde %2 PS.</translation>
    </message>
    <message>
        <source>%1 drains %2 HP.</source>
        <translation>%1 drena %2 PS.</translation>
    </message>
    <message>
        <source>%1 regains %2 HP.</source>
        <translation>%1 recupera %2 PS.</translation>
    </message>
    <message>
        <source>%1&apos;s %3 rises.</source>
        <translation>A %1 le sube su %3.</translation>
    </message>
    <message>
        <source>%1&apos;s %3 falls.</source>
        <translation>A %1 le baja su %3.</translation>
    </message>
    <message>
        <source>%1 is burned.</source>
        <translation>%1 se quema.</translation>
    </message>
    <message>
        <source>%1 freezes.</source>
        <translation>%1 se congela.</translation>
    </message>
    <message>
        <source>%1 is paralysed.</source>
        <translation>%1 queda paralizado.</translation>
    </message>
    <message>
        <source>%1 is poisoned.</source>
        <translation>%1 queda envenenado.</translation>
    </message>
    <message>
        <source>%1 is badly poisoned.</source>
        <translation>%1 queda gravemente envenenado.</translation>
    </message>
    <message>
        <source>%1 falls asleep.</source>
        <translation>%1 se duerme.</translation>
    </message>
    <message>
        <source>%1 is confused.</source>
        <translation>%1 está confuso.</translation>
    </message>
    <message>
        <source>%1 is caught.</source>
        <translation>%1 queda atrapado.</translation>
    </message>
    <message>
        <source>%1&apos;s %3 is disabled.</source>
        <translation>%3 de %1 queda anulado.</translation>
    </message>
    <message>
        <source>%1 concentrates.</source>
        <translation>%1 se concentra.</translation>
    </message>
    <message>
        <source>%1 takes on the foe&apos;s types.</source>
        <translation>%1 adopta los tipos de su oponente.</translation>
    </message>
    <message>
        <source>The changes on both sides are wiped away.</source>
        <translation>Se borran los cambios de ambos bandos.</translation>
    </message>
    <message>
        <source>%1 pays %2 HP for a substitute.</source>
        <translation>%1 paga %2 PS por un sustituto.</translation>
    </message>
    <message>
        <source>%1&apos;s substitute takes the hit.</source>
        <translation>El sustituto de %1 recibe el golpe.</translation>
    </message>
    <message>
        <source>%1&apos;s substitute breaks.</source>
        <translation>El sustituto de %1 se rompe.</translation>
    </message>
    <message>
        <source>%1 becomes a copy of the foe.</source>
        <translation>%1 se vuelve una copia de su oponente.</translation>
    </message>
    <message>
        <source>%1 copies %3.</source>
        <translation>%1 copia %3.</translation>
    </message>
    <message>
        <source>%1 sleeps on.</source>
        <translation>%1 sigue dormido.</translation>
    </message>
    <message>
        <source>%1 wakes up.</source>
        <translation>%1 se despierta.</translation>
    </message>
    <message>
        <source>%1 is frozen, and cannot move.</source>
        <translation>%1 está congelado y no puede moverse.</translation>
    </message>
    <message>
        <source>%1 thaws.</source>
        <translation>%1 se descongela.</translation>
    </message>
    <message>
        <source>%1 is held, and cannot move.</source>
        <translation>%1 está atrapado y no puede moverse.</translation>
    </message>
    <message>
        <source>%1 flinches.</source>
        <translation>%1 se amedrenta.</translation>
    </message>
    <message>
        <source>%1 has to recharge.</source>
        <translation>%1 tiene que recargar.</translation>
    </message>
    <message>
        <source>%1 cannot use %3: it is disabled.</source>
        <translation>%1 no puede usar %3: está anulado.</translation>
    </message>
    <message>
        <source>%1 can use all its moves again.</source>
        <translation>%1 ya puede usar todos sus movimientos.</translation>
    </message>
    <message>
        <source>%1&apos;s head clears.</source>
        <translation>%1 ya no está confuso.</translation>
    </message>
    <message>
        <source>%1 is confused, and hits itself for %2 HP.</source>
        <translation>%1 está confuso y se hiere: pierde %2 PS.</translation>
    </message>
    <message>
        <source>%1 is too paralysed to move.</source>
        <translation>%1 está paralizado y no puede moverse.</translation>
    </message>
    <message>
        <source>%1 loses %2 HP to its burn.</source>
        <translation>%1 pierde %2 PS por la quemadura.</translation>
    </message>
    <message>
        <source>%1 loses %2 HP to poison.</source>
        <translation>%1 pierde %2 PS por el veneno.</translation>
    </message>
    <message>
        <source>%1 loses %2 HP to the seed.</source>
        <translation>%1 pierde %2 PS por la semilla.</translation>
    </message>
    <message>
        <source>You win the battle!</source>
        <translation>¡Ganas el combate!</translation>
    </message>
    <message>
        <source>The rival wins the battle.</source>
        <translation>El rival gana el combate.</translation>
    </message>
    <message>
        <source>%1 uses %2!</source>
        <translation>¡%1 usa %2!</translation>
    </message>
    <message>
        <source>%1 (%2, power %3, uses %4)</source>
        <translation>%1 (%2, potencia %3, usos %4)</translation>
    </message>
    <message>
        <source>What are the two Pokémon?</source>
        <translation>¿Cuáles son los dos Pokémon?</translation>
    </message>
    <message>
        <source>How does the battle go?</source>
        <translation>¿Cómo transcurre el combate?</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Level and power: (2 × %1 ÷ 5 + 2) × %2 ÷ 50 + 2 = %3.</source>
        <translation>Nivel y potencia: (2 × %1 ÷ 5 + 2) × %2 ÷ 50 + 2 = %3.</translation>
    </message>
    <message>
        <source>Level, power and stats: (2 × %1 ÷ 5 + 2) × %2 × %3 ÷ %4 ÷ 50 + 2 = %5.</source>
        <translation>Nivel, potencia y atributos: (2 × %1 ÷ 5 + 2) × %2 × %3 ÷ %4 ÷ 50 + 2 = %5.</translation>
    </message>
    <message>
        <source>That step is capped at 999.</source>
        <translation>Ese paso tiene un tope de 999.</translation>
    </message>
    <message>
        <source>A move of its own type: %1 + half = %2.</source>
        <translation>Movimiento de su propio tipo: %1 + la mitad = %2.</translation>
    </message>
    <message>
        <source>%1 against %2: %3 × %4 = %5.</source>
        <translation>%1 contra %2: %3 × %4 = %5.</translation>
    </message>
    <message>
        <source>Too little for chance to matter: the damage is %1.</source>
        <translation>Muy poco para que influya el azar: el daño es %1.</translation>
    </message>
    <message>
        <source>Chance: %1 × (217 to 255) ÷ 255 = %2 to %3.</source>
        <translation>Azar: %1 × (217 a 255) ÷ 255 = %2 a %3.</translation>
    </message>
    <message>
        <source>It had %1 HP left to lose.</source>
        <translation>Le quedaban %1 PS por perder.</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Knockout</source>
        <translation>K. O.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Pronóstico</translation>
    </message>
    <message>
        <source>Odds by move</source>
        <translation>Por movimiento</translation>
    </message>
    <message>
        <source>Pokémon</source>
        <translation>Pokémon</translation>
    </message>
    <message>
        <source>The exercise, played to its end</source>
        <translation>El ejercicio, jugado hasta el final</translation>
    </message>
    <message>
        <source>%1 cannot be switched for team member %2 now.</source>
        <translation>Ahora no se puede cambiar a %1 por el miembro %2 del equipo.</translation>
    </message>
    <message>
        <source>A fainted Pokémon must be replaced first.</source>
        <translation>Primero hay que reemplazar al Pokémon debilitado.</translation>
    </message>
    <message>
        <source>%1 cannot use %2 now, only: %3.</source>
        <translation>%1 no puede usar %2 ahora, solo: %3.</translation>
    </message>
    <message>
        <source>The battle is already over.</source>
        <translation>El combate ya terminó.</translation>
    </message>
    <message>
        <source>The player&apos;s choice is missing.</source>
        <translation>Falta la elección del jugador.</translation>
    </message>
    <message>
        <source>It was saved with %1 on %2 HP, but now ends on %3.</source>
        <translation>Se guardó con %1 a %2 PS, pero ahora acaba con %3.</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>%1 The replay stops here; the later turns stay in the file.</source>
        <translation>%1 La repetición se detiene aquí; los turnos posteriores siguen en el archivo.</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Práctica</translation>
    </message>
    <message>
        <source>Red and Blue</source>
        <translation>Rojo y Azul</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Never attacks</source>
        <translation>Nunca ataca</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Smart</source>
        <translation>Astuto</translation>
    </message>
    <message>
        <source>types</source>
        <translation>tipos</translation>
    </message>
    <message>
        <source>A Pokémon has one or two types.</source>
        <translation>Un Pokémon tiene uno o dos tipos.</translation>
    </message>
    <message>
        <source>A move needs a name.</source>
        <translation>Un movimiento necesita un nombre.</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>movimientos</translation>
    </message>
    <message>
        <source>Pokémon on a side</source>
        <translation>Pokémon en un bando</translation>
    </message>
    <message>
        <source>A side needs at least one Pokémon that can fight.</source>
        <translation>Cada bando necesita al menos un Pokémon que pueda luchar.</translation>
    </message>
    <message>
        <source>A multiplier is 0, 0.5, 1 or 2.</source>
        <translation>Un multiplicador es 0, 0.5, 1 o 2.</translation>
    </message>
    <message>
        <source>A side can use a move or switch, but not both.</source>
        <translation>Un bando puede usar un movimiento o cambiar, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>turns (1000, and the replacements between them)</source>
        <translation>turnos (1000, más los reemplazos entre ellos)</translation>
    </message>
    <message>
        <source>A move comes before any Pokémon is named.</source>
        <translation>Hay un movimiento antes del primer Pokémon.</translation>
    </message>
    <message>
        <source>“%1” is not understood, and was skipped.</source>
        <translation>«%1» no se entiende y se omitió.</translation>
    </message>
    <message>
        <source>SpA and SpD differ, but the first games have one Special: SpA is used.</source>
        <translation>SpA y SpD difieren, pero los primeros juegos tienen un solo Especial: se usa SpA.</translation>
    </message>
    <message>
        <source>%1 has no moves, so some were chosen for it.</source>
        <translation>%1 no tiene movimientos, así que se le eligieron algunos.</translation>
    </message>
    <message>
        <source>There is no Pokémon in it.</source>
        <translation>No contiene ningún Pokémon.</translation>
    </message>
    <message>
        <source>teams</source>
        <translation>equipos</translation>
    </message>
    <message>
        <source>There is one team, so it plays against a copy of itself.</source>
        <translation>Hay un solo equipo, así que juega contra su copia.</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>An end of the 95% confidence interval.</source>
        <translation>Un extremo del intervalo de confianza del 95%.</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Combates</translation>
    </message>
    <message>
        <source>Simulated from the present position, each side playing as set.</source>
        <translation>Simulados desde la posición actual, con el juego elegido para cada bando.</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Ganas tú</translation>
    </message>
    <message>
        <source>Rival wins</source>
        <translation>Gana el rival</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Both faint at once, or 1,000 turns pass.</source>
        <translation>Ambos se debilitan a la vez, o pasan 1000 turnos.</translation>
    </message>
    <message>
        <source>Mean turns</source>
        <translation>Turnos medios</translation>
    </message>
    <message>
        <source>From the present position.</source>
        <translation>Desde la posición actual.</translation>
    </message>
    <message>
        <source>Your chance</source>
        <translation>Tu probabilidad</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>A lo sumo</translation>
    </message>
    <message>
        <source>Within uses</source>
        <translation>En usos</translation>
    </message>
    <message>
        <source>Exact, counting misses, critical hits and the number of hits, but no side effects.</source>
        <translation>Exacta: cuenta fallos, críticos y número de golpes, pero no efectos secundarios.</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Cambiar a</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué pasa</translation>
    </message>
    <message>
        <source>The HP really removed.</source>
        <translation>Los PS realmente quitados.</translation>
    </message>
    <message>
        <source>Your HP</source>
        <translation>Tus PS</translation>
    </message>
    <message>
        <source>Rival&apos;s HP</source>
        <translation>PS del rival</translation>
    </message>
    <message>
        <source>Uses left</source>
        <translation>Usos rest.</translation>
    </message>
    <message>
        <source>Choose a move to begin.</source>
        <translation>Elige un movimiento para empezar.</translation>
    </message>
    <message>
        <source>Of one hit, and not capped at the defender&apos;s HP.</source>
        <translation>De un golpe, sin limitarlo a los PS del defensor.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Its HP</source>
        <translation>Sus PS</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Mín.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Máx.</translation>
    </message>
    <message>
        <source>Least, critical</source>
        <translation>Mín. crítico</translation>
    </message>
    <message>
        <source>Most, critical</source>
        <translation>Máx. crítico</translation>
    </message>
    <message>
        <source>In Red and Blue even a sure move misses once in 256.</source>
        <translation>En Rojo y Azul, hasta un movimiento seguro falla una de cada 256 veces.</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Crítico</translation>
    </message>
    <message>
        <source>It follows the species&apos; base Speed.</source>
        <translation>Depende de la Velocidad base de la especie.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>Lucha</translation>
    </message>
    <message>
        <source>Flying</source>
        <translation>Volador</translation>
    </message>
    <message>
        <source>Poison</source>
        <translation>Veneno</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Bug</source>
        <translation>Bicho</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Electric</source>
        <translation>Eléctrico</translation>
    </message>
    <message>
        <source>Psychic</source>
        <translation>Psíquico</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>Hielo</translation>
    </message>
    <message>
        <source>Dragon</source>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>%1 (number %2)</source>
        <translation>%1 (número %2)</translation>
    </message>
    <message>
        <source>%1 is listed twice, as %2 and as %3. Both rows count.</source>
        <translation>%1 figura dos veces, como %2 y como %3. Ambas filas cuentan.</translation>
    </message>
    <message>
        <source>%1 is missing, but is in every other race.</source>
        <translation>Falta %1, que está en todas las demás carreras.</translation>
    </message>
    <message>
        <source>No driver has number %1.</source>
        <translation>Ningún piloto lleva el número %1.</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Pilotos</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>rondas</translation>
    </message>
    <message>
        <source>drivers</source>
        <translation>pilotos</translation>
    </message>
    <message>
        <source>rulings</source>
        <translation>resoluciones</translation>
    </message>
    <message>
        <source>results</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>How many points does each driver have?</source>
        <translation>¿Cuántos puntos tiene cada piloto?</translation>
    </message>
    <message>
        <source>Which driver and which team are champions?</source>
        <translation>¿Qué piloto y qué escudería son campeones?</translation>
    </message>
    <message>
        <source>This scenario is not of that season.</source>
        <translation>Este escenario no es de esa temporada.</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Escuderías</translation>
    </message>
    <message>
        <source>Champions</source>
        <translation>Campeones</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Title race</source>
        <translation>Por el título</translation>
    </message>
    <message>
        <source>Every system</source>
        <translation>Sistemas</translation>
    </message>
    <message>
        <source>Formula 1</source>
        <translation>Fórmula 1</translation>
    </message>
    <message>
        <source>This holds several seasons, and one must be chosen.</source>
        <translation>Contiene varias temporadas y hay que elegir una.</translation>
    </message>
    <message>
        <source>This holds no season %1.</source>
        <translation>No contiene la temporada %1.</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>The scale here is %1, but earlier rows of this race have %2.</source>
        <translation>Aquí la escala es %1, pero en filas anteriores de esta carrera es %2.</translation>
    </message>
    <message>
        <source>Round %1 is “%2” here, but “%3” in an earlier row.</source>
        <translation>La ronda %1 es «%2» aquí, pero «%3» en una fila anterior.</translation>
    </message>
    <message>
        <source>Read as the Formula 1 season of %1, with that year&apos;s points system, scales and rulings.</source>
        <translation>Se leyó como la temporada %1 de Fórmula 1, con la puntuación, las escalas y las resoluciones de ese año.</translation>
    </message>
    <message>
        <source>This is Formula 1: use that year&apos;s points and rulings</source>
        <translation>Es Fórmula 1: usar los puntos y las resoluciones de ese año</translation>
    </message>
    <message>
        <source>Inferred from the source&apos;s points: its points system is %1.</source>
        <translation>Deducido de los puntos de la fuente: su sistema de puntos es %1.</translation>
    </message>
    <message>
        <source>No Formula 1 year applies, so the newest points system, %1&apos;s, is taken as its own.</source>
        <translation>No corresponde a ningún año de Fórmula 1, así que adopta el sistema de puntos más reciente, el de %1.</translation>
    </message>
    <message>
        <source>Results from Jolpica F1, under CC BY-NC-SA 4.0.</source>
        <translation>Resultados de Jolpica F1, bajo CC BY-NC-SA 4.0.</translation>
    </message>
    <message>
        <source>These pages hold %1 results, but their list has %2.</source>
        <translation>Estas páginas contienen %1 resultados, pero su lista tiene %2.</translation>
    </message>
    <message>
        <source>The source gives %1 a total of %2, but the positions give %3.</source>
        <translation>La fuente da a %1 un total de %2, pero las posiciones dan %3.</translation>
    </message>
    <message>
        <source>There are no results in it.</source>
        <translation>No contiene resultados.</translation>
    </message>
    <message>
        <source>%1 has no row with the id “%2”.</source>
        <translation>%1 no tiene ninguna fila con el id «%2».</translation>
    </message>
    <message>
        <source>This file is not needed, and was skipped.</source>
        <translation>Este archivo no hace falta y se omitió.</translation>
    </message>
    <message>
        <source>Without %1, ids stand in for names. Import the whole folder to get them.</source>
        <translation>Sin %1, se usan los id en lugar de los nombres. Importa toda la carpeta para obtenerlos.</translation>
    </message>
    <message>
        <source>This is part of an Ergast folder, and results.csv is missing.</source>
        <translation>Es parte de una carpeta de Ergast, y falta results.csv.</translation>
    </message>
    <message>
        <source>“%1” is neither [number, surname, name, team, country] nor [race, [numbers]].</source>
        <translation>«%1» no es [número, apellido, nombre, escudería, país] ni [carrera, [números]].</translation>
    </message>
    <message>
        <source>The exam swaps Valtteri Bottas&apos;s names, which were put right.</source>
        <translation>El examen invierte el nombre y el apellido de Valtteri Bottas; se corrigieron.</translation>
    </message>
    <message>
        <source>“%1” could be any of: %2.</source>
        <translation>«%1» podría ser cualquiera de: %2.</translation>
    </message>
    <message>
        <source>“%1” is not in the season yet, and was added as a new driver.</source>
        <translation>«%1» aún no estaba en la temporada y se añadió como piloto nuevo.</translation>
    </message>
    <message>
        <source>%1, line %2, column “%3”</source>
        <translation>%1, línea %2, columna «%3»</translation>
    </message>
    <message>
        <source>The cells were read as points. Positions follow their order, and 0 is not classified.</source>
        <translation>Las celdas se leyeron como puntos. Las posiciones siguen su orden, y 0 es no clasificado.</translation>
    </message>
    <message>
        <source>The cells could be finishing positions or points.</source>
        <translation>Las celdas podrían ser posiciones de llegada o puntos.</translation>
    </message>
    <message>
        <source>The cells are</source>
        <translation>Las celdas son</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Resoluciones</translation>
    </message>
    <message>
        <source>The %1 ruling on %2 is left out, as these results have no such name.</source>
        <translation>Se omite la resolución de %1 sobre %2, pues ese nombre no está en estos resultados.</translation>
    </message>
    <message>
        <source>its points are scaled by %1</source>
        <translation>sus puntos se multiplican por %1</translation>
    </message>
    <message>
        <source>%1 set the fastest lap</source>
        <translation>%1 hizo la vuelta rápida</translation>
    </message>
    <message>
        <source>%1 was not eligible for points</source>
        <translation>%1 no podía puntuar</translation>
    </message>
    <message>
        <source>Inferred from the source&apos;s points: %1.</source>
        <translation>Deducido de los puntos de la fuente: %1.</translation>
    </message>
    <message>
        <source>The source gives %1 %2 points, but the position gives %3, which is what counts.</source>
        <translation>La fuente da a %1 %2 puntos, pero la posición da %3, que es lo que cuenta.</translation>
    </message>
    <message>
        <source>A result needs a driver.</source>
        <translation>Un resultado necesita un piloto.</translation>
    </message>
    <message>
        <source>A result needs a race or a round.</source>
        <translation>Un resultado necesita una carrera o una ronda.</translation>
    </message>
    <message>
        <source>%1 and %2 are level on points and on countback, and share the place.</source>
        <translation>%1 y %2 igualan en puntos y en el desempate, y comparten el puesto.</translation>
    </message>
    <message>
        <source>Level on %1 points: %2 is ahead of %3 on countback, with more finishes in place %4 (%5 to %6).</source>
        <translation>Empate a %1 puntos: %2 supera a %3 por tener más llegadas en el puesto %4 (%5 a %6).</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>fastest lap</source>
        <translation>vuelta rápida</translation>
    </message>
    <message>
        <source>dropped from the total</source>
        <translation>descartado del total</translation>
    </message>
    <message>
        <source>Split the points</source>
        <translation>Repartir los puntos</translation>
    </message>
    <message>
        <source>Split; a driver&apos;s best car only</source>
        <translation>Repartir; solo su mejor auto</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sin puntos</translation>
    </message>
    <message>
        <source>Every car</source>
        <translation>Todos los autos</translation>
    </message>
    <message>
        <source>The best car only</source>
        <translation>Solo el mejor auto</translation>
    </message>
    <message>
        <source>Countback over all places</source>
        <translation>Desempate por todos los puestos</translation>
    </message>
    <message>
        <source>Countback over paying places</source>
        <translation>Desempate por puestos con puntos</translation>
    </message>
    <message>
        <source>There is no points system for %1: the first is 1950&apos;s.</source>
        <translation>No hay sistema de puntos para %1: el primero es el de 1950.</translation>
    </message>
    <message>
        <source>There is no preset for %1 yet, so %2&apos;s is used.</source>
        <translation>Aún no hay sistema para %1, así que se usa el de %2.</translation>
    </message>
    <message>
        <source>“%1” is not a points system. Give exercise, a year, or a list such as 10,6,4.</source>
        <translation>«%1» no es un sistema de puntos. Indica exercise, un año o una lista como 10,6,4.</translation>
    </message>
    <message>
        <source>paying places</source>
        <translation>puestos con puntos</translation>
    </message>
    <message>
        <source>“%1” is neither a number of rounds, like 11, nor blocks, like 5/6 4/5.</source>
        <translation>«%1» no es un número de rondas, como 11, ni bloques, como 5/6 4/5.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntúa</translation>
    </message>
    <message>
        <source>No points; others move up</source>
        <translation>Sin puntos; los demás suben</translation>
    </message>
    <message>
        <source>Driver only</source>
        <translation>Solo el piloto</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>Adjust the total</source>
        <translation>Ajustar el total</translation>
    </message>
    <message>
        <source>Exclude: no points, no place</source>
        <translation>Excluir: sin puntos ni puesto</translation>
    </message>
    <message>
        <source>Unrank: points stand, no place</source>
        <translation>Desclasificar: puntos sin puesto</translation>
    </message>
    <message>
        <source>Reset after the round</source>
        <translation>A cero tras la ronda</translation>
    </message>
    <message>
        <source>Void the round</source>
        <translation>Anular la ronda</translation>
    </message>
    <message>
        <source>“%1” is neither a position from 1 to %2 nor a status: %3.</source>
        <translation>«%1» no es una posición de 1 a %2 ni un estado: %3.</translation>
    </message>
    <message>
        <source>Round %1 (%2)</source>
        <translation>Ronda %1 (%2)</translation>
    </message>
    <message>
        <source>Round %1 (%2), sprint</source>
        <translation>Ronda %1 (%2), sprint</translation>
    </message>
    <message>
        <source>The id “%1” is empty or already taken.</source>
        <translation>El id «%1» está vacío o ya se usa.</translation>
    </message>
    <message>
        <source>Nothing has the id “%1”.</source>
        <translation>Nada tiene el id «%1».</translation>
    </message>
    <message>
        <source>A colour is written like #ff8000.</source>
        <translation>Un color se escribe así: #ff8000.</translation>
    </message>
    <message>
        <source>Pos.</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>By points, then by most wins, most seconds and so on.</source>
        <translation>Por puntos; luego, por más victorias, más segundos puestos, etc.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>The car&apos;s number.</source>
        <translation>El número del auto.</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Escudería</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Worked out from finishing positions under the chosen system.</source>
        <translation>Calculados a partir de las posiciones, con el sistema elegido.</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>Points from rounds beyond the best that count.</source>
        <translation>Puntos de las rondas que no están entre las mejores que cuentan.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>In races, not sprints.</source>
        <translation>En carreras, no en sprints.</translation>
    </message>
    <message>
        <source>Podiums</source>
        <translation>Podios</translation>
    </message>
    <message>
        <source>Race finishes in the first three.</source>
        <translation>Carreras acabadas entre los tres primeros.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Fastest lap</source>
        <translation>Vuelta rápida</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>0.5 for half points, 2 for double.</source>
        <translation>0.5 para la mitad de puntos, 2 para el doble.</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Puntúa</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Negative for a penalty.</source>
        <translation>Negativo si es una sanción.</translation>
    </message>
    <message>
        <source>With every race, sprint and fastest lap that is left.</source>
        <translation>Con todas las carreras, sprints y vueltas rápidas que quedan.</translation>
    </message>
    <message>
        <source>Can win</source>
        <translation>Puede ganar</translation>
    </message>
    <message>
        <source>Winning all that is left, with the rivals scoring nothing, would be enough.</source>
        <translation>Le bastaría ganar todo lo que queda sin que puntúen sus rivales.</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>The first year in which it was used.</source>
        <translation>El primer año en que se usó.</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Campeón</translation>
    </message>
    <message>
        <source>Runner-up</source>
        <translation>Subcampeón</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Used in</source>
        <translation>Usado en</translation>
    </message>
    <message>
        <source>A ruling took this place away.</source>
        <translation>Una resolución le quitó este puesto.</translation>
    </message>
    <message>
        <source>There are no drivers yet.</source>
        <translation>Aún no hay pilotos.</translation>
    </message>
    <message>
        <source>There are no teams yet.</source>
        <translation>Aún no hay escuderías.</translation>
    </message>
    <message>
        <source>This points system has no teams&apos; title.</source>
        <translation>Este sistema de puntos no tiene título de escuderías.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>Cannot be written: %1. Nothing was changed.</source>
        <translation>No se puede escribir: %1. No se cambió nada.</translation>
    </message>
    <message>
        <source>The file is too large: the limit is %1 MB.</source>
        <translation>El archivo es demasiado grande: el límite es %1 MB.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>su carpeta no existe</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>se canceló</translation>
    </message>
    <message>
        <source>a comma or a closing } is missing</source>
        <translation>falta una coma o una } de cierre</translation>
    </message>
    <message>
        <source>a comma or a closing ] is missing</source>
        <translation>falta una coma o un ] de cierre</translation>
    </message>
    <message>
        <source>a colon is missing after a field&apos;s name</source>
        <translation>faltan los dos puntos tras el nombre de un campo</translation>
    </message>
    <message>
        <source>a comma is followed by nothing</source>
        <translation>no hay nada tras una coma</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>hay comillas sin cerrar</translation>
    </message>
    <message>
        <source>there is more text after the end</source>
        <translation>hay más texto tras el final</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>tiene demasiados niveles anidados</translation>
    </message>
    <message>
        <source>a value is missing or misspelt</source>
        <translation>falta un valor o está mal escrito</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>No es JSON válido: %1.</translation>
    </message>
    <message>
        <source>This must be %1.</source>
        <translation>Debe ser %1.</translation>
    </message>
    <message>
        <source>an object, in { }</source>
        <translation>un objeto, entre { }</translation>
    </message>
    <message>
        <source>The field “%1” is missing.</source>
        <translation>Falta el campo «%1».</translation>
    </message>
    <message>
        <source>This field is unknown: it is kept, but has no effect.</source>
        <translation>Campo desconocido: se conserva, pero no tiene efecto.</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un número entero</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>text, in quotation marks</source>
        <translation>texto, entre comillas</translation>
    </message>
    <message>
        <source>a list, in [ ]</source>
        <translation>una lista, entre [ ]</translation>
    </message>
    <message>
        <source>%1, line %2, %3</source>
        <translation>%1, línea %2, %3</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>This field is given twice.</source>
        <translation>Este campo está repetido.</translation>
    </message>
    <message>
        <source>%1 Did you mean “%2”?</source>
        <translation>%1 ¿Quisiste decir «%2»?</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>«%1» no es ninguno de: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number within the limits, %2 to %3.</source>
        <translation>«%1» no es un número entero entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number within the limits, %2 to %3, with at most two decimals.</source>
        <translation>«%1» no es un número entre %2 y %3 con dos decimales como máximo.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Too many %1: the limit is %2.</source>
        <translation>Exceso de %1: el límite es %2.</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Setting %1</source>
        <translation>Ajuste %1</translation>
    </message>
    <message>
        <source>No column is headed “%1”.</source>
        <translation>Ninguna columna se titula «%1».</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Aquí se abren comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>columnas</translation>
    </message>
    <message>
        <source>This row has %1 cells, but the header has %2. A cell that holds the separator needs quotation marks.</source>
        <translation>Esta fila tiene %1 celdas, pero el encabezado tiene %2. Una celda que contenga el separador necesita comillas.</translation>
    </message>
    <message>
        <source>Skipped as a title or note: “%1”.</source>
        <translation>Omitido como título o nota: «%1».</translation>
    </message>
    <message>
        <source>No column was recognised as “%1”.</source>
        <translation>No se reconoció ninguna columna como «%1».</translation>
    </message>
    <message>
        <source>Column for “%1”</source>
        <translation>Columna para «%1»</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>A fixed name for this kind of problem.</source>
        <translation>Un nombre fijo para este tipo de problema.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Qué</translation>
    </message>
    <message>
        <source>Nothing is wrong or in doubt.</source>
        <translation>No hay errores ni dudas.</translation>
    </message>
    <message>
        <source>The file is UTF-16, but is damaged or cut short.</source>
        <translation>El archivo es UTF-16, pero está dañado o incompleto.</translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation>No es un archivo de texto.</translation>
    </message>
    <message>
        <source>There is nothing in it.</source>
        <translation>No contiene nada.</translation>
    </message>
    <message>
        <source>“%1” was read as %2.</source>
        <translation>«%1» se leyó como %2.</translation>
    </message>
    <message>
        <source>There is no plant “%1”.</source>
        <translation>No existe la planta «%1».</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>“%1” is empty: a lily pad or flower pot must carry a plant.</source>
        <translation>«%1» está vacío: un nenúfar o una maceta debe llevar una planta.</translation>
    </message>
    <message>
        <source>“%1” is nested: a lily pad or flower pot cannot carry another.</source>
        <translation>«%1» está anidado: un nenúfar o una maceta no puede llevar otro.</translation>
    </message>
    <message>
        <source>There is no zombie “%1”.</source>
        <translation>No existe el zombi «%1».</translation>
    </message>
    <message>
        <source>A name cannot be empty, start or end with a space, or hold brackets, commas or semicolons.</source>
        <translation>Un nombre no puede estar vacío, empezar o acabar con espacio, ni tener paréntesis, corchetes, comas o punto y coma.</translation>
    </message>
    <message>
        <source>“%1” is the name of a carrier.</source>
        <translation>«%1» es el nombre de un soporte.</translation>
    </message>
    <message>
        <source>Defended</source>
        <translation>Defendido</translation>
    </message>
    <message>
        <source>Eaten</source>
        <translation>Comido</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Estancado</translation>
    </message>
    <message>
        <source>Lane %1 is stuck after round %2: neither side can hurt the other</source>
        <translation>El carril %1 se estanca tras la ronda %2: ningún bando puede dañar al otro</translation>
    </message>
    <message numerus="yes">
        <source>Lane %1 has no plants: %n zombie(s) (walks|walk) in</source>
        <translation>
            <numerusform>El carril %1 no tiene plantas: entra %n zombi</numerusform>
            <numerusform>El carril %1 no tiene plantas: entran %n zombis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lane %1 falls in round %2: %n zombie(s) (gets|get) through</source>
        <translation>
            <numerusform>El carril %1 cae en la ronda %2: pasa %n zombi</numerusform>
            <numerusform>El carril %1 cae en la ronda %2: pasan %n zombis</numerusform>
        </translation>
    </message>
    <message>
        <source>Lane %1 is safe: no zombies come</source>
        <translation>El carril %1 está a salvo: no vienen zombis</translation>
    </message>
    <message>
        <source>Lane %1 just holds: its last plant and last zombie both fall in round %2</source>
        <translation>El carril %1 resiste por poco: su última planta y su último zombi caen en la ronda %2</translation>
    </message>
    <message numerus="yes">
        <source>Lane %1 holds: the last zombie falls in round %2, with %n plant(s) standing</source>
        <translation>
            <numerusform>El carril %1 resiste: el último zombi cae en la ronda %2, con %n planta en pie</numerusform>
            <numerusform>El carril %1 resiste: el último zombi cae en la ronda %2, con %n plantas en pie</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 costs %2 + %3 = %4.</source>
        <translation>%1 cuesta %2 + %3 = %4.</translation>
    </message>
    <message>
        <source>What is a plant&apos;s specialty?</source>
        <translation>¿Cuál es la especialidad de una planta?</translation>
    </message>
    <message>
        <source>Does a line need defending?</source>
        <translation>¿Una línea necesita defensa?</translation>
    </message>
    <message>
        <source>How many plants of a line meet a condition?</source>
        <translation>¿Cuántas plantas de una línea cumplen una condición?</translation>
    </message>
    <message>
        <source>Is a line mixed?</source>
        <translation>¿Una línea es mixta?</translation>
    </message>
    <message>
        <source>What does a plant cost?</source>
        <translation>¿Cuánto cuesta una planta?</translation>
    </message>
    <message>
        <source>What does a line cost?</source>
        <translation>¿Cuánto cuesta una línea?</translation>
    </message>
    <message>
        <source>Which plants can attack a zombie?</source>
        <translation>¿Qué plantas pueden atacar a un zombi?</translation>
    </message>
    <message>
        <source>Can each plant attack the zombie at its own index?</source>
        <translation>¿Puede cada planta atacar al zombi de su mismo índice?</translation>
    </message>
    <message>
        <source>Which plant of a line meets a list of criteria?</source>
        <translation>¿Qué planta de una línea cumple una lista de criterios?</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>Carriles</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantas</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Duelos</translation>
    </message>
    <message>
        <source>Purchase counts</source>
        <translation>N.º de compras</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Tienda</translation>
    </message>
    <message>
        <source>Cheapest defence</source>
        <translation>Defensa más barata</translation>
    </message>
    <message>
        <source>Dr. Zomboss</source>
        <translation>Dr. Zomboss</translation>
    </message>
    <message>
        <source>Queries</source>
        <translation>Consultas</translation>
    </message>
    <message>
        <source>Lawn</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>The exercise&apos;s four lines</source>
        <translation>Las cuatro líneas del ejercicio</translation>
    </message>
    <message>
        <source>Dr. Zomboss&apos;s revenge: the terrain sheet</source>
        <translation>La venganza del Dr. Zomboss: los terrenos</translation>
    </message>
    <message>
        <source>A garden that wins</source>
        <translation>Un jardín que gana</translation>
    </message>
    <message>
        <source>Pool and roof</source>
        <translation>Piscina y techo</translation>
    </message>
    <message>
        <source>Puzzle: defend three lanes on a tight budget</source>
        <translation>Reto: defiende tres carriles con poco presupuesto</translation>
    </message>
    <message>
        <source>zombies in a lane</source>
        <translation>zombis en un carril</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>carriles</translation>
    </message>
    <message>
        <source>Write a line as linea(techo, [maceta(cactus)]) or as linea1 = [sunflower, nut], and close every bracket.</source>
        <translation>Escribe una línea como linea(techo, [maceta(cactus)]) o como linea1 = [sunflower, nut], y cierra cada paréntesis y corchete.</translation>
    </message>
    <message>
        <source>The horde %1 is left out: every line already has one.</source>
        <translation>Se omite la horda %1: cada línea ya tiene una.</translation>
    </message>
    <message>
        <source>tiles in a lane</source>
        <translation>casillas en un carril</translation>
    </message>
    <message>
        <source>No lanes were found, as a table or as lines like linea1 = [sunflower, nut].</source>
        <translation>No se encontraron carriles, ni como tabla ni como líneas del tipo linea1 = [sunflower, nut].</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Proveedora</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soles</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>is even</source>
        <translation>es par</translation>
    </message>
    <message>
        <source>is odd</source>
        <translation>es impar</translation>
    </message>
    <message>
        <source>parts of a value</source>
        <translation>partes de un valor</translation>
    </message>
    <message>
        <source>A value is a stat, or two stats around +, - or *.</source>
        <translation>Un valor es un atributo, o dos unidos por +, - o *.</translation>
    </message>
    <message>
        <source>A condition has exactly one of: value, specialty, suits, canAttack.</source>
        <translation>Una condición lleva exactamente uno de: value, specialty, suits, canAttack.</translation>
    </message>
    <message>
        <source>A query needs a lane, and there are none.</source>
        <translation>Una consulta necesita un carril, y no hay ninguno.</translation>
    </message>
    <message>
        <source>conditions</source>
        <translation>condiciones</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Purchases</source>
        <translation>Compras</translation>
    </message>
    <message>
        <source>T6: every choice of shop plants that suit the terrain, within the budget. Buying nothing counts.</source>
        <translation>T6: toda selección de plantas de la tienda aptas para el terreno, dentro del presupuesto. No comprar nada también cuenta.</translation>
    </message>
    <message>
        <source>T6: the cheapest purchases come first.</source>
        <translation>T6: las compras más baratas van primero.</translation>
    </message>
    <message>
        <source>The list is cut at %1 purchases a terrain.</source>
        <translation>La lista se corta en %1 compras por terreno.</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Posible</translation>
    </message>
    <message>
        <source>Some line of shop plants fits the lane and defends it.</source>
        <translation>Alguna línea de plantas de la tienda cabe en el carril y lo defiende.</translation>
    </message>
    <message>
        <source>The cheapest such line, from the house outward.</source>
        <translation>La más barata de esas líneas, desde la casa hacia fuera.</translation>
    </message>
    <message>
        <source>Proven</source>
        <translation>Probado</translation>
    </message>
    <message>
        <source>No: the search was too large to finish, so a cheaper line may exist.</source>
        <translation>No: la búsqueda era demasiado grande para acabarla, así que puede haber una línea más barata.</translation>
    </message>
    <message>
        <source>Nervous at any budget: the shop lacks the air-hitters or water plants that this horde calls for.</source>
        <translation>Nervioso con cualquier presupuesto: a la tienda le faltan las plantas antiaéreas o acuáticas que exige esta horda.</translation>
    </message>
    <message>
        <source>Nervous: enough plants, enough air-hitters and three water plants cost at least %1, and the budget is %2.</source>
        <translation>Nervioso: suficientes plantas, suficientes antiaéreas y tres acuáticas cuestan al menos %1, y el presupuesto es %2.</translation>
    </message>
    <message>
        <source>Not nervous: %1 of the %2 sun buy enough plants, enough air-hitters and three water plants.</source>
        <translation>Tranquilo: con %1 de los %2 soles se compran suficientes plantas, suficientes antiaéreas y tres acuáticas.</translation>
    </message>
    <message>
        <source>T9: every purchase has too few plants, too few air-hitters, or at most two water plants.</source>
        <translation>T9: toda compra tiene muy pocas plantas, muy pocas antiaéreas o a lo sumo dos acuáticas.</translation>
    </message>
    <message>
        <source>Counterexample</source>
        <translation>Contraejemplo</translation>
    </message>
    <message>
        <source>The cheapest purchase with none of those faults.</source>
        <translation>La compra más barata sin ninguno de esos defectos.</translation>
    </message>
    <message>
        <source>Its cost</source>
        <translation>Su costo</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>C4, T10: those that meet every condition.</source>
        <translation>C4, T10: las que cumplen todas las condiciones.</translation>
    </message>
    <message>
        <source>There are no queries yet.</source>
        <translation>Aún no hay consultas.</translation>
    </message>
    <message>
        <source>%1 is a water plant, and a lily pad or flower pot carries only land plants.</source>
        <translation>%1 es acuática, y un nenúfar o una maceta solo lleva plantas de tierra.</translation>
    </message>
    <message>
        <source>%1 grows only in water.</source>
        <translation>%1 solo crece en el agua.</translation>
    </message>
    <message>
        <source>%1 needs a lily pad on water.</source>
        <translation>%1 necesita un nenúfar en el agua.</translation>
    </message>
    <message>
        <source>%1 needs a flower pot on a roof.</source>
        <translation>%1 necesita una maceta en el techo.</translation>
    </message>
    <message>
        <source>%1 goes straight into the ground on land, with no lily pad or flower pot.</source>
        <translation>En tierra, %1 va directo al suelo, sin nenúfar ni maceta.</translation>
    </message>
    <message>
        <source>Power 0, because its period is 0.</source>
        <translation>Potencia 0, porque su frecuencia es 0.</translation>
    </message>
    <message>
        <source>Power %1 = shots %2 × damage %3 div period %4.</source>
        <translation>Potencia %1 = disparos %2 × daño %3 div frecuencia %4.</translation>
    </message>
    <message>
        <source>Attack: shots %1 × damage %2 = %3, at least its toughness of %4.</source>
        <translation>Ataque: disparos %1 × daño %2 = %3, no menos que su aguante de %4.</translation>
    </message>
    <message>
        <source>Defence: shots %1 × damage %2 = %3, below its toughness of %4.</source>
        <translation>Defensa: disparos %1 × daño %2 = %3, menos que su aguante de %4.</translation>
    </message>
    <message>
        <source>catalogue entries</source>
        <translation>entradas del catálogo</translation>
    </message>
    <message>
        <source>plants in the shop</source>
        <translation>plantas en la tienda</translation>
    </message>
    <message>
        <source>List just %1: its lily pad and flower pot are sold with it.</source>
        <translation>Pon solo %1: su nenúfar y su maceta se venden con ella.</translation>
    </message>
    <message>
        <source>%1 is in the shop twice, and counts once.</source>
        <translation>%1 está dos veces en la tienda y cuenta una.</translation>
    </message>
    <message>
        <source>tiles for the lane&apos;s columns</source>
        <translation>casillas para las columnas del carril</translation>
    </message>
    <message>
        <source>queries</source>
        <translation>consultas</translation>
    </message>
    <message>
        <source>No: %1 is not in the shop.</source>
        <translation>No: %1 no está en la tienda.</translation>
    </message>
    <message>
        <source>No: %1</source>
        <translation>No: %1</translation>
    </message>
    <message>
        <source>Yes: it costs %1, within the budget of %2.</source>
        <translation>Sí: cuesta %1, dentro del presupuesto de %2.</translation>
    </message>
    <message>
        <source>No: it costs %1, over the budget of %2.</source>
        <translation>No: cuesta %1, más que el presupuesto de %2.</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Carril</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>From the house outward.</source>
        <translation>Desde la casa hacia fuera.</translation>
    </message>
    <message>
        <source>Horde</source>
        <translation>Horda</translation>
    </message>
    <message>
        <source>The first arrives first.</source>
        <translation>El primero llega primero.</translation>
    </message>
    <message>
        <source>T5: the sum of the plants&apos; costs, in sun.</source>
        <translation>T5: la suma de los costos de las plantas, en soles.</translation>
    </message>
    <message>
        <source>C3: the sum of each plant&apos;s shots × damage div period.</source>
        <translation>C3: la suma de disparos × daño div frecuencia de cada planta.</translation>
    </message>
    <message>
        <source>Needs defence</source>
        <translation>Necesita defensa</translation>
    </message>
    <message>
        <source>C2: every plant is a provider.</source>
        <translation>C2: todas las plantas son proveedoras.</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixta</translation>
    </message>
    <message>
        <source>C5: two or more plants, and no neighbours of one specialty.</source>
        <translation>C5: dos o más plantas, sin vecinas de la misma especialidad.</translation>
    </message>
    <message>
        <source>Well built</source>
        <translation>Bien armada</translation>
    </message>
    <message>
        <source>T4a: every plant suits the terrain.</source>
        <translation>T4a: todas las plantas son aptas para el terreno.</translation>
    </message>
    <message>
        <source>Increasing</source>
        <translation>Creciente</translation>
    </message>
    <message>
        <source>T4b: each plant costs more than the one before.</source>
        <translation>T4b: cada planta cuesta más que la anterior.</translation>
    </message>
    <message>
        <source>Counters horde</source>
        <translation>Ataca uno a uno</translation>
    </message>
    <message>
        <source>T8: as many plants as zombies, and each can attack the zombie at its index.</source>
        <translation>T8: tantas plantas como zombis, y cada una puede atacar al zombi de su índice.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>C8: defended when no zombie is left, else eaten when no plant is.</source>
        <translation>C8: defendido si no quedan zombis; si no, comido si no quedan plantas.</translation>
    </message>
    <message>
        <source>Plants left</source>
        <translation>Plantas vivas</translation>
    </message>
    <message>
        <source>Zombies left</source>
        <translation>Zombis en pie</translation>
    </message>
    <message>
        <source>Plant</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>The outermost living plant.</source>
        <translation>La planta viva más exterior.</translation>
    </message>
    <message>
        <source>Zombie</source>
        <translation>Zombi</translation>
    </message>
    <message>
        <source>The first living zombie.</source>
        <translation>El primer zombi en pie.</translation>
    </message>
    <message>
        <source>Plant&apos;s toughness</source>
        <translation>Aguante de planta</translation>
    </message>
    <message>
        <source>C6: after the round, less the zombie&apos;s bites.</source>
        <translation>C6: tras la ronda, restados los mordiscos del zombi.</translation>
    </message>
    <message>
        <source>Zombie&apos;s defence</source>
        <translation>Defensa de zombi</translation>
    </message>
    <message>
        <source>C6: after the round, less the plant&apos;s power.</source>
        <translation>C6: tras la ronda, restada la potencia de la planta.</translation>
    </message>
    <message>
        <source>The list is cut at %1 rounds a lane.</source>
        <translation>La lista se corta en %1 rondas por carril.</translation>
    </message>
    <message>
        <source>T1: every plant that suits the terrain.</source>
        <translation>T1: todas las plantas aptas para el terreno.</translation>
    </message>
    <message>
        <source>T2: a lily pad or flower pot adds 30.</source>
        <translation>T2: un nenúfar o una maceta suma 30.</translation>
    </message>
    <message>
        <source>C3: shots × damage div period, or 0 when the period is 0.</source>
        <translation>C3: disparos × daño div frecuencia, o 0 si la frecuencia es 0.</translation>
    </message>
    <message>
        <source>Specialty</source>
        <translation>Especialidad</translation>
    </message>
    <message>
        <source>C1: provider if it gives sun, else attack if shots × damage ≥ toughness, else defence.</source>
        <translation>C1: proveedora si da soles; si no, ataque si disparos × daño ≥ aguante; si no, defensa.</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>The bites that it can take.</source>
        <translation>Los mordiscos que soporta.</translation>
    </message>
    <message>
        <source>Hits air</source>
        <translation>Antiaérea</translation>
    </message>
    <message>
        <source>Can attack</source>
        <translation>Puede atacar</translation>
    </message>
    <message>
        <source>T7: the same medium, or an air zombie and a plant that hits air.</source>
        <translation>T7: el mismo medio, o un zombi aéreo y una planta antiaérea.</translation>
    </message>
    <message>
        <source>Lane %1, tile %2</source>
        <translation>Carril %1, casilla %2</translation>
    </message>
    <message>
        <source>Where is Bomberman?</source>
        <translation>¿Dónde está Bomberman?</translation>
    </message>
    <message>
        <source>What is the matrix after a bomb?</source>
        <translation>¿Cómo queda la matriz tras una bomba?</translation>
    </message>
    <message>
        <source>What is the way to the exit?</source>
        <translation>¿Cuál es el camino a la salida?</translation>
    </message>
    <message>
        <source>“%1” must have the form ROW,COLUMN.</source>
        <translation>«%1» debe tener la forma FILA,COLUMNA.</translation>
    </message>
    <message>
        <source>It must be an empty cell, but %1.</source>
        <translation>Debe ser una casilla vacía, pero %1.</translation>
    </message>
    <message>
        <source>Bomberman and the exit cannot share a cell.</source>
        <translation>Bomberman y la salida no pueden compartir casilla.</translation>
    </message>
    <message>
        <source>Bomberman</source>
        <translation>Bomberman</translation>
    </message>
    <message>
        <source>The exam&apos;s board</source>
        <translation>El tablero del examen</translation>
    </message>
    <message>
        <source>The exam&apos;s board, with the exit behind a brick</source>
        <translation>El tablero del examen, con la salida tras un ladrillo</translation>
    </message>
    <message>
        <source>The exam&apos;s board, with a bomb</source>
        <translation>El tablero del examen, con una bomba</translation>
    </message>
    <message>
        <source>An arena with chain reactions</source>
        <translation>Una arena con reacciones en cadena</translation>
    </message>
    <message>
        <source>A Moving AI map starts with the lines type, height N, width N and map.</source>
        <translation>Un mapa de Moving AI empieza con las líneas type, height N, width N y map.</translation>
    </message>
    <message>
        <source>The header says height %1, but the map has %2 rows.</source>
        <translation>El encabezado dice height %1, pero el mapa tiene %2 filas.</translation>
    </message>
    <message>
        <source>The header says width %1, but row 0 has %2 cells.</source>
        <translation>El encabezado dice width %1, pero la fila 0 tiene %2 casillas.</translation>
    </message>
    <message>
        <source>A board comes from one input alone.</source>
        <translation>Un tablero sale de una sola entrada.</translation>
    </message>
    <message>
        <source>Row %1 has %2 cells, but row 0 has %3.</source>
        <translation>La fila %1 tiene %2 casillas, pero la fila 0 tiene %3.</translation>
    </message>
    <message>
        <source>There is a second Bomberman at %1; the first is at %2.</source>
        <translation>Hay un segundo Bomberman en %1; el primero está en %2.</translation>
    </message>
    <message>
        <source>There is a second exit at %1; the first is at %2.</source>
        <translation>Hay una segunda salida en %1; la primera está en %2.</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”, which is none of h, m, 0, 1 and s.</source>
        <translation>La fila %1, columna %2 contiene «%3», que no es h, m, 0, 1 ni s.</translation>
    </message>
    <message>
        <source>The board needs at least one cell.</source>
        <translation>El tablero necesita al menos una casilla.</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>filas</translation>
    </message>
    <message>
        <source>row %1, column %2 (x = %2, y = %1)</source>
        <translation>fila %1, columna %2 (x = %2, y = %1)</translation>
    </message>
    <message>
        <source>row %1, column %2 is outside the board of %3 rows and %4 columns</source>
        <translation>la fila %1, columna %2 está fuera del tablero de %3 filas y %4 columnas</translation>
    </message>
    <message>
        <source>row %1, column %2 is brick</source>
        <translation>en la fila %1, columna %2 hay ladrillo</translation>
    </message>
    <message>
        <source>row %1, column %2 is concrete</source>
        <translation>en la fila %1, columna %2 hay hormigón</translation>
    </message>
    <message>
        <source>A bomb cannot go there: %1.</source>
        <translation>Ahí no puede ir una bomba: %1.</translation>
    </message>
    <message>
        <source>bombs</source>
        <translation>bombas</translation>
    </message>
    <message>
        <source>No route yet: place the exit.</source>
        <translation>Aún no hay ruta: coloca la salida.</translation>
    </message>
    <message>
        <source>No route yet: place Bomberman.</source>
        <translation>Aún no hay ruta: coloca a Bomberman.</translation>
    </message>
    <message>
        <source>No route yet: place Bomberman and the exit.</source>
        <translation>Aún no hay ruta: coloca a Bomberman y la salida.</translation>
    </message>
    <message>
        <source>No route: concrete cuts Bomberman off from the exit, and no bomb breaks it.</source>
        <translation>No hay ruta: el hormigón separa a Bomberman de la salida, y ninguna bomba lo rompe.</translation>
    </message>
    <message numerus="yes">
        <source>The free route reaches the exit in %n step(s).</source>
        <translation>
            <numerusform>La ruta libre llega a la salida en %n paso.</numerusform>
            <numerusform>La ruta libre llega a la salida en %n pasos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No free route: bricks are in the way. With %n bomb(s) it takes %1.</source>
        <translation>
            <numerusform>No hay ruta libre: hay ladrillos en medio. Con %n bomba se llega en %1.</numerusform>
            <numerusform>No hay ruta libre: hay ladrillos en medio. Con %n bombas se llega en %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n paso</numerusform>
            <numerusform>%n pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Row (y)</source>
        <translation>Fila (y)</translation>
    </message>
    <message>
        <source>From 0 at the top.</source>
        <translation>Desde 0, arriba.</translation>
    </message>
    <message>
        <source>Column (x)</source>
        <translation>Columna (x)</translation>
    </message>
    <message>
        <source>From 0 at the left.</source>
        <translation>Desde 0, a la izquierda.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Bomberman&apos;s row (y)</source>
        <translation>Fila de Bomberman (y)</translation>
    </message>
    <message>
        <source>Bomberman&apos;s column (x)</source>
        <translation>Columna de Bomberman (x)</translation>
    </message>
    <message>
        <source>Exit&apos;s row (y)</source>
        <translation>Fila de la salida (y)</translation>
    </message>
    <message>
        <source>Exit&apos;s column (x)</source>
        <translation>Columna de la salida (x)</translation>
    </message>
    <message>
        <source>Free route&apos;s steps</source>
        <translation>Pasos de ruta libre</translation>
    </message>
    <message>
        <source>The shortest walk over empty cells.</source>
        <translation>El camino más corto por casillas vacías.</translation>
    </message>
    <message>
        <source>Bombs needed</source>
        <translation>Bombas necesarias</translation>
    </message>
    <message>
        <source>The fewest further bombs, if his own blasts did not hurt him.</source>
        <translation>El mínimo de bombas adicionales, si sus explosiones no lo dañaran.</translation>
    </message>
    <message>
        <source>Bomb route&apos;s steps</source>
        <translation>Pasos con bombas</translation>
    </message>
    <message>
        <source>The shortest walk among those with the fewest bombs.</source>
        <translation>El camino más corto entre los que usan menos bombas.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Drops a bomb</source>
        <translation>Pone bomba</translation>
    </message>
    <message>
        <source>To break the brick ahead.</source>
        <translation>Para romper el ladrillo de delante.</translation>
    </message>
    <message>
        <source>Tick</source>
        <translation>Instante</translation>
    </message>
    <message>
        <source>Bomb&apos;s row</source>
        <translation>Fila de bomba</translation>
    </message>
    <message>
        <source>Bomb&apos;s column</source>
        <translation>Columna de bomba</translation>
    </message>
    <message>
        <source>Breaks a brick</source>
        <translation>Rompe ladrillo</translation>
    </message>
    <message>
        <source>No bombs are placed.</source>
        <translation>No hay bombas colocadas.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>Free route</source>
        <translation>Ruta libre</translation>
    </message>
    <message>
        <source>Bomb route</source>
        <translation>Ruta con bombas</translation>
    </message>
    <message>
        <source>Blasts</source>
        <translation>Explosiones</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matriz</translation>
    </message>
    <message>
        <source>Matrix after the bombs</source>
        <translation>Matriz tras las bombas</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>This is not a Playbench scenario: its format must be “playbench”.</source>
        <translation>No es un escenario de Playbench: su campo format debe ser «playbench».</translation>
    </message>
    <message>
        <source>This file has format version %1, and this Playbench reads up to version %2. Open it with a newer release.</source>
        <translation>Este archivo usa la versión %1 del formato, y este Playbench lee hasta la %2. Ábrelo con uno más reciente.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>There is no such example.</source>
        <translation>No existe ese ejemplo.</translation>
    </message>
    <message>
        <source>This folder holds no CSV or JSON files.</source>
        <translation>Esta carpeta no contiene archivos CSV ni JSON.</translation>
    </message>
    <message>
        <source>This is not a scenario, nor anything that Playbench recognises.</source>
        <translation>No es un escenario ni nada que Playbench reconozca.</translation>
    </message>
    <message>
        <source>This could be of several kinds: %1.</source>
        <translation>Podría ser de varios tipos: %1.</translation>
    </message>
    <message>
        <source>Read it as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>A scenario file is complete, and cannot be joined with other inputs.</source>
        <translation>Un archivo de escenario está completo y no se puede unir a otras entradas.</translation>
    </message>
    <message>
        <source>This scenario&apos;s kind is %1, not %2.</source>
        <translation>Este escenario es de tipo %1, no %2.</translation>
    </message>
    <message>
        <source>There is nothing to read.</source>
        <translation>No hay nada que leer.</translation>
    </message>
    <message numerus="yes">
        <source>Within %n use(s)</source>
        <translation>
            <numerusform>En %n uso</numerusform>
            <numerusform>En hasta %n usos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Show %n problem(s)</source>
        <translation>
            <numerusform>Ver %n problema</numerusform>
            <numerusform>Ver %n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2, costs %3 sun</source>
        <translation>%1: %2, cuesta %3 soles</translation>
    </message>
    <message>
        <source>Shots %1, toughness %2, sun %3, damage %4, period %5</source>
        <translation>Disparos %1, aguante %2, soles %3, daño %4, frecuencia %5</translation>
    </message>
    <message>
        <source>%1: %2
Bites %3 a round, defence %4</source>
        <translation>%1: %2
Mordiscos por ronda %3, defensa %4</translation>
    </message>
    <message>
        <source>With %1 sun there are %2 purchases for land, %3 for water and %4 for a roof.</source>
        <translation>Compras con %1 soles: tierra, %2; agua, %3; techo, %4.</translation>
    </message>
    <message>
        <source>%1 sun in all, within the budget of %2.</source>
        <translation>%1 soles en total, dentro del presupuesto de %2.</translation>
    </message>
    <message>
        <source>%1 sun in all, over the budget of %2.</source>
        <translation>%1 soles en total, más que el presupuesto de %2.</translation>
    </message>
    <message numerus="yes">
        <source>No defence was found for %n lane(s).</source>
        <translation>
            <numerusform>No se halló defensa para %n carril.</numerusform>
            <numerusform>No se halló defensa para %n carriles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>The user takes a quarter of the damage</source>
        <translation>El usuario recibe un cuarto del daño</translation>
    </message>
    <message>
        <source>The random roll, from 217 to 255, is %1: %2 × %1 ÷ 255 = %3.</source>
        <translation>La tirada al azar, de 217 a 255, es %1: %2 × %1 ÷ 255 = %3.</translation>
    </message>
    <message>
        <source>“%1” and “%2” never race together, and may be one driver. If so, merge them under “Edit drivers”.</source>
        <translation>«%1» y «%2» nunca corren juntos y pueden ser el mismo piloto. Si es así, fusiónalos en «Inscritos».</translation>
    </message>
    <message>
        <source>The first games have no held items or abilities, so “%1” is left out.</source>
        <translation>En los primeros juegos no hay objetos equipados ni habilidades, así que se omite «%1».</translation>
    </message>
    <message>
        <source>The damage as a share of the defender&apos;s full HP.</source>
        <translation>El daño, como parte de los PS máximos del defensor.</translation>
    </message>
    <message>
        <source>The hits that knock the defender out from its present HP, if none is critical.</source>
        <translation>Los golpes que debilitan al defensor desde sus PS actuales, si ninguno es crítico.</translation>
    </message>
    <message>
        <source>Least share</source>
        <translation>Parte mínima</translation>
    </message>
    <message>
        <source>Most share</source>
        <translation>Parte máxima</translation>
    </message>
    <message>
        <source>Fewest hits</source>
        <translation>Mínimo de golpes</translation>
    </message>
    <message>
        <source>Most hits</source>
        <translation>Máximo de golpes</translation>
    </message>
    <message>
        <source>% HP</source>
        <translation>% PS</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Golpes</translation>
    </message>
    <message>
        <source>None of these moves can knock the foe out within %1 uses.</source>
        <translation>Ninguno de estos movimientos puede debilitar al oponente en %1 usos.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>This side has no move “%1”.</source>
        <translation>Este bando no tiene el movimiento «%1».</translation>
    </message>
    <message>
        <source>%1 and %2 both have position %3. That counts as a shared car, which scores nothing under this points system.</source>
        <translation>%1 y %2 tienen la posición %3. Eso cuenta como un auto compartido, que no puntúa en este sistema de puntos.</translation>
    </message>
    <message>
        <source>No race is named “%1”, so this sprint starts a new round, whose race is still to run.</source>
        <translation>Ninguna carrera se llama «%1», así que este sprint abre una ronda nueva, con su carrera aún por correr.</translation>
    </message>
    <message>
        <source>Lanes count from 1 with no gaps or repeats, so they were numbered again.</source>
        <translation>Los carriles se cuentan desde 1, sin saltos ni repeticiones, así que se volvieron a numerar.</translation>
    </message>
    <message>
        <source>The setting “%1” only affects imports, and this is a scenario.</source>
        <translation>El ajuste «%1» solo afecta a las importaciones, y esto es un escenario.</translation>
    </message>
    <message>
        <source>%1 against %2, which has %3 HP</source>
        <translation>%1 contra %2, que tiene %3 PS</translation>
    </message>
    <message>
        <source>lines that are not understood</source>
        <translation>líneas que no se entienden</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Lane %1 is now %2, the terrain of that purchase.</source>
        <translation>El carril %1 ahora es de %2, el terreno de esa compra.</translation>
    </message>
    <message>
        <source>This ruling needs a driver or team to be about.</source>
        <translation>Esta resolución necesita un piloto o una escudería a quien aplicarse.</translation>
    </message>
    <message>
        <source>This ruling needs a round.</source>
        <translation>Esta resolución necesita una ronda.</translation>
    </message>
    <message>
        <source>Writing here would destroy the input “%1”. Choose another name. Nothing was changed.</source>
        <translation>Escribir aquí destruiría la entrada «%1». Elige otro nombre. No se cambió nada.</translation>
    </message>
    <message>
        <source>The sheets&apos; own entries keep their names. Add one of your own instead.</source>
        <translation>Las entradas de los enunciados conservan su nombre. Añade una propia.</translation>
    </message>
    <message>
        <source>There is already an entry named “%1”.</source>
        <translation>Ya hay una entrada llamada «%1».</translation>
    </message>
    <message>
        <source>an unknown error</source>
        <translation>un error desconocido</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>no hay memoria suficiente</translation>
    </message>
    <message>
        <source>This could not be finished: %1.</source>
        <translation>No se pudo terminar: %1.</translation>
    </message>
    <message>
        <source>%1 sun for the rest, within the budget of %2.</source>
        <translation>%1 soles para el resto, dentro del presupuesto de %2.</translation>
    </message>
    <message>
        <source>%1 sun for the rest, over the budget of %2.</source>
        <translation>%1 soles para el resto, por encima del presupuesto de %2.</translation>
    </message>
    <message>
        <source>Assign a column, by its heading or as #N. With none, the field is left without.</source>
        <translation>Asigna una columna, por su encabezado o como #N. Si no das ninguna, el campo queda sin columna.</translation>
    </message>
    <message>
        <source>Read the input as this format, rather than recognise it.</source>
        <translation>Lee la entrada con este formato, en vez de reconocerlo.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or number, or * for all.</source>
        <translation>La hoja de un libro, por nombre o número, o * para todas.</translation>
    </message>
    <message>
        <source>The encoding of text that is not Unicode.</source>
        <translation>La codificación del texto que no es Unicode.</translation>
    </message>
    <message>
        <source>Say what an unknown name stands for.</source>
        <translation>Indica a qué corresponde un nombre desconocido.</translation>
    </message>
    <message>
        <source>What convert writes: %1.</source>
        <translation>Lo que escribe convert: %1.</translation>
    </message>
    <message>
        <source>lines in a team</source>
        <translation>líneas en un equipo</translation>
    </message>
    <message>
        <source>Showdown&apos;s team text or backup</source>
        <translation>un equipo o una copia de seguridad de Showdown</translation>
    </message>
    <message>
        <source>“%1” is cut short: a packed Pokémon has eleven bars.</source>
        <translation>«%1» está incompleto: un Pokémon empaquetado tiene once barras.</translation>
    </message>
    <message>
        <source>Showdown&apos;s packed teams</source>
        <translation>equipos empaquetados de Showdown</translation>
    </message>
    <message>
        <source>%1 does not learn %2 in Red and Blue, by level or by machine. It was kept.</source>
        <translation>%1 no aprende %2 en Rojo y Azul, ni por nivel ni por máquina. Se conservó.</translation>
    </message>
    <message>
        <source>Of the %1 teams, “%2” was taken.</source>
        <translation>De los %1 equipos se tomó «%2».</translation>
    </message>
    <message>
        <source>%1 against %2.</source>
        <translation>%1 contra %2.</translation>
    </message>
    <message>
        <source>Your team becomes: %1.</source>
        <translation>Tu equipo pasa a ser: %1.</translation>
    </message>
    <message>
        <source>The rival&apos;s team becomes: %1.</source>
        <translation>El equipo rival pasa a ser: %1.</translation>
    </message>
    <message>
        <source>The rules become Red and Blue&apos;s.</source>
        <translation>Las reglas pasan a ser las de Rojo y Azul.</translation>
    </message>
    <message>
        <source>The battle starts again.</source>
        <translation>El combate empieza de nuevo.</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>The rival&apos;s team</source>
        <translation>El equipo rival</translation>
    </message>
    <message>
        <source>A new driver</source>
        <translation>Un piloto nuevo</translation>
    </message>
    <message>
        <source>“%1” is not in the season yet, and was added as a new team.</source>
        <translation>«%1» aún no estaba en la temporada y se añadió como escudería nueva.</translation>
    </message>
    <message>
        <source>A new team</source>
        <translation>Una escudería nueva</translation>
    </message>
    <message>
        <source>“%1” cannot stand for “%2”: no driver or team has that name.</source>
        <translation>«%1» no puede corresponder a «%2»: ningún piloto ni escudería se llama así.</translation>
    </message>
    <message>
        <source>Ergast&apos;s CSV files</source>
        <translation>los archivos CSV de Ergast</translation>
    </message>
    <message>
        <source>the exam&apos;s Python lists</source>
        <translation>las listas de Python del examen</translation>
    </message>
    <message>
        <source>Read as F1DB (CC BY 4.0): its race and sprint results, with the names of its drivers, constructors and races.</source>
        <translation>Leído como F1DB (CC BY 4.0): sus resultados de carreras y sprints, con los nombres de sus pilotos, escuderías y carreras.</translation>
    </message>
    <message>
        <source>F1DB&apos;s CSV files</source>
        <translation>los archivos CSV de F1DB</translation>
    </message>
    <message>
        <source>a finishing order</source>
        <translation>un orden de llegada</translation>
    </message>
    <message>
        <source>a grid with a column for each race</source>
        <translation>un cuadro con una columna por carrera</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Read as a roster: it has drivers, and no results.</source>
        <translation>Leído como lista de pilotos: no tiene resultados.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Jolpica&apos;s JSON</source>
        <translation>el JSON de Jolpica</translation>
    </message>
    <message>
        <source>%1: a new round</source>
        <translation>%1: una ronda nueva</translation>
    </message>
    <message>
        <source>%1: %2, already run</source>
        <translation>%1: %2, ya disputada</translation>
    </message>
    <message>
        <source>These results are of %1, and the season is %2.</source>
        <translation>Estos resultados son de %1 y la temporada es la de %2.</translation>
    </message>
    <message>
        <source>%1 and %2, with %3 run.</source>
        <translation>%1 y %2, tras %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n driver(s)</source>
        <translation>
            <numerusform>%n piloto</numerusform>
            <numerusform>%n pilotos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n team(s)</source>
        <translation>
            <numerusform>%n escudería</numerusform>
            <numerusform>%n escuderías</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaces the results of: %1.</source>
        <translation>Reemplaza los resultados de: %1.</translation>
    </message>
    <message>
        <source>Replaces the results of %1 races and sprints.</source>
        <translation>Reemplaza los resultados de %1 carreras y sprints.</translation>
    </message>
    <message>
        <source>Adds the results of: %1.</source>
        <translation>Añade los resultados de: %1.</translation>
    </message>
    <message>
        <source>Adds the results of %1 races and sprints.</source>
        <translation>Añade los resultados de %1 carreras y sprints.</translation>
    </message>
    <message>
        <source>Adds to the drivers: %1.</source>
        <translation>Añade a los pilotos: %1.</translation>
    </message>
    <message>
        <source>Adds %1 drivers.</source>
        <translation>Añade %1 pilotos.</translation>
    </message>
    <message>
        <source>Changes the number, team or country of: %1.</source>
        <translation>Cambia el número, la escudería o el país de: %1.</translation>
    </message>
    <message>
        <source>Changes the number, team or country of %1 drivers.</source>
        <translation>Cambia el número, la escudería o el país de %1 pilotos.</translation>
    </message>
    <message>
        <source>a roster of drivers</source>
        <translation>una lista de pilotos</translation>
    </message>
    <message>
        <source>Assetto Corsa&apos;s JSON</source>
        <translation>el JSON de Assetto Corsa</translation>
    </message>
    <message>
        <source>Competizione&apos;s JSON</source>
        <translation>el JSON de Competizione</translation>
    </message>
    <message>
        <source>OpenF1&apos;s session result</source>
        <translation>el resultado de sesión de OpenF1</translation>
    </message>
    <message>
        <source>iRacing&apos;s CSV</source>
        <translation>el CSV de iRacing</translation>
    </message>
    <message>
        <source>the F1 game&apos;s session CSV</source>
        <translation>el CSV de sesión del juego F1</translation>
    </message>
    <message>
        <source>It holds neither yes and no nor lap times, and was skipped.</source>
        <translation>No contiene ni sí o no ni tiempos de vuelta, y se omitió.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Retired?</source>
        <translation>¿Abandonó?</translation>
    </message>
    <message>
        <source>Did not start?</source>
        <translation>¿No salió?</translation>
    </message>
    <message>
        <source>Disqualified?</source>
        <translation>¿Descalificado?</translation>
    </message>
    <message>
        <source>Race&apos;s id</source>
        <translation>Id de la carrera</translation>
    </message>
    <message>
        <source>Driver&apos;s id</source>
        <translation>Id del piloto</translation>
    </message>
    <message>
        <source>Team&apos;s id</source>
        <translation>Id de la escudería</translation>
    </message>
    <message>
        <source>a table of results, one a row</source>
        <translation>una tabla de resultados, uno por fila</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>«%1» es</translation>
    </message>
    <message>
        <source>aliases</source>
        <translation>alias</translation>
    </message>
    <message>
        <source>%1 This tab takes: %2.</source>
        <translation>%1 Esta pestaña admite: %2.</translation>
    </message>
    <message>
        <source>Its content was not recognised.</source>
        <translation>No se reconoció su contenido.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>This seems to be JSON, in a shape that is not known here.</source>
        <translation>Parece JSON, con una forma que aquí no se conoce.</translation>
    </message>
    <message>
        <source>This seems to be XML, of a kind that is not known here.</source>
        <translation>Parece XML, de un tipo que aquí no se conoce.</translation>
    </message>
    <message>
        <source>This seems to be a web page (HTML). Copy its table from the browser, and paste that.</source>
        <translation>Parece una página web (HTML). Copia su tabla desde el navegador y pégala.</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorar</translation>
    </message>
    <message>
        <source>A race</source>
        <translation>Una carrera</translation>
    </message>
    <message>
        <source>words and symbols</source>
        <translation>palabras y símbolos</translation>
    </message>
    <message>
        <source>This archive is no workbook, and holds no CSV or JSON files.</source>
        <translation>Este archivo comprimido no es un libro ni contiene archivos CSV o JSON.</translation>
    </message>
    <message>
        <source>This sheet was not recognised, and was left out.</source>
        <translation>Esta hoja no se reconoció y se omitió.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Of its %1 sheets, only “%2” was read.</source>
        <translation>De sus %1 hojas solo se leyó «%2».</translation>
    </message>
    <message>
        <source>cells in a workbook</source>
        <translation>celdas en un libro</translation>
    </message>
    <message>
        <source>%1, sheet “%2”, row %3, column %4</source>
        <translation>%1, hoja «%2», fila %3, columna %4</translation>
    </message>
    <message>
        <source>The workbook is damaged, in %1: %2</source>
        <translation>El libro está dañado, en %1: %2</translation>
    </message>
    <message>
        <source>This workbook or zip file cannot be unpacked: %1.</source>
        <translation>No se puede descomprimir este libro o archivo zip: %1.</translation>
    </message>
    <message>
        <source>files in an archive</source>
        <translation>archivos en un zip</translation>
    </message>
    <message>
        <source>It is too large once unpacked: the limit is %1 MB.</source>
        <translation>Descomprimido es demasiado grande: el límite es %1 MB.</translation>
    </message>
    <message>
        <source>The workbook is damaged: it lacks %1.</source>
        <translation>El libro está dañado: le falta %1.</translation>
    </message>
    <message>
        <source>%1 is not the size that the archive says.</source>
        <translation>%1 no tiene el tamaño que indica el zip.</translation>
    </message>
    <message>
        <source>This list cannot hold a null.</source>
        <translation>Esta lista no puede contener un null.</translation>
    </message>
    <message>
        <source>A second table starts here, with its columns in another order. Import it by itself.</source>
        <translation>Aquí empieza una segunda tabla, con las columnas en otro orden. Impórtala por separado.</translation>
    </message>
    <message>
        <source>Another table starts here, with other columns. It was left out.</source>
        <translation>Aquí empieza otra tabla, con otras columnas. Se omitió.</translation>
    </message>
    <message>
        <source>This looks like data, but stands above the headings on line %1. Move the headings to the top.</source>
        <translation>Esto parece un dato, pero está por encima de los encabezados de la línea %1. Pon los encabezados arriba del todo.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>A byte here is not %1, and was read as “�”.</source>
        <translation>Aquí hay un byte que no es %1 y se leyó como «�».</translation>
    </message>
    <message>
        <source>This is an old or a locked workbook, or another program&apos;s document. Save it as .xlsx, .ods or CSV, with no password.</source>
        <translation>Es un libro antiguo o protegido, o un documento de otro programa. Guárdalo como .xlsx, .ods o CSV, sin contraseña.</translation>
    </message>
    <message>
        <source>%1 is computed, and programs are not run here, so it was left out.</source>
        <translation>%1 es un cálculo y aquí no se ejecutan programas, así que se omitió.</translation>
    </message>
    <message>
        <source>%1 names no plants or zombies, and was left out.</source>
        <translation>%1 no nombra plantas ni zombis y se omitió.</translation>
    </message>
    <message>
        <source>A line has one list of plants and at most one of zombies.</source>
        <translation>Una línea tiene una lista de plantas y como mucho una de zombis.</translation>
    </message>
    <message>
        <source>lines in Haskell, Prolog or Python</source>
        <translation>líneas en Haskell, Prolog o Python</translation>
    </message>
    <message>
        <source>%1 enters the catalogue as a land plant that costs %2, and is not on sale.</source>
        <translation>%1 entra en el catálogo como planta de tierra que cuesta %2, y no está a la venta.</translation>
    </message>
    <message>
        <source>The stats of %1 were not understood. A plant is (shots, toughness, sun, damage, period), and a zombie (bites, defence).</source>
        <translation>No se entendieron los valores de %1. Una planta es (disparos, aguante, soles, daño, frecuencia) y un zombi, (mordiscos, defensa).</translation>
    </message>
    <message>
        <source>a table of lanes</source>
        <translation>una tabla de carriles</translation>
    </message>
    <message>
        <source>Replace those of the same name or number</source>
        <translation>Reemplazan a los del mismo nombre o número</translation>
    </message>
    <message>
        <source>Are all added as new lanes</source>
        <translation>Se añaden todos como carriles nuevos</translation>
    </message>
    <message>
        <source>%1, with %2 and %3.</source>
        <translation>%1, con %2 y %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n lane(s)</source>
        <translation>
            <numerusform>%n carril</numerusform>
            <numerusform>%n carriles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n plant(s)</source>
        <translation>
            <numerusform>%n planta</numerusform>
            <numerusform>%n plantas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zombie(s)</source>
        <translation>
            <numerusform>%n zombi</numerusform>
            <numerusform>%n zombis</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Adds %n lane(s).</source>
        <translation>
            <numerusform>Añade %n carril.</numerusform>
            <numerusform>Añade %n carriles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changes these lanes: %1.</source>
        <translation>Cambia estos carriles: %1.</translation>
    </message>
    <message>
        <source>Adds to the catalogue: %1.</source>
        <translation>Añade al catálogo: %1.</translation>
    </message>
    <message>
        <source>Changes the stats of: %1.</source>
        <translation>Cambia los valores de: %1.</translation>
    </message>
    <message>
        <source>Its lanes</source>
        <translation>Sus carriles</translation>
    </message>
    <message>
        <source>a Moving AI map</source>
        <translation>un mapa de Moving AI</translation>
    </message>
    <message>
        <source>A Moving AI map holds only walls and floor: bricks become trees, and Bomberman, the exit and the bombs are left out.</source>
        <translation>Un mapa de Moving AI solo tiene muros y suelo: los ladrillos pasan a ser árboles, y se omiten Bomberman, la salida y las bombas.</translation>
    </message>
    <message>
        <source>There is no list of lists in it that could be a board.</source>
        <translation>No contiene ninguna lista de listas que pueda ser un tablero.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>A bracket is missing from the list of lists, or it holds more than plain cells.</source>
        <translation>A la lista de listas le falta un corchete, o contiene algo más que casillas.</translation>
    </message>
    <message>
        <source>a Python list of lists</source>
        <translation>una lista de listas de Python</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Hormigón</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>“%1” must have the form SYMBOL:CELL, where a cell is one of h, m, 0, 1 and s.</source>
        <translation>«%1» debe tener la forma SÍMBOLO:CASILLA, donde la casilla es h, m, 0, 1 o s.</translation>
    </message>
    <message>
        <source>Its symbols were read as %1.</source>
        <translation>Sus símbolos se leyeron como %1.</translation>
    </message>
    <message>
        <source>Row %1, column %2 is empty. Write 0 there, or say what “%3” stands for.</source>
        <translation>La fila %1, columna %2 está vacía. Escribe ahí un 0 o indica a qué corresponde «%3».</translation>
    </message>
    <message>
        <source>Row %1, column %2 holds “%3”. Say which cell that stands for.</source>
        <translation>La fila %1, columna %2 contiene «%3». Indica a qué casilla corresponde.</translation>
    </message>
    <message>
        <source>a board as text or cells</source>
        <translation>un tablero en texto o en celdas</translation>
    </message>
    <message>
        <source>Its compression, %1, is not read here. In Tiled&apos;s map properties, set the tile layer format to CSV.</source>
        <translation>Su compresión, %1, no se lee aquí. En las propiedades del mapa de Tiled, elige CSV como formato de la capa de patrones.</translation>
    </message>
    <message>
        <source>Its data is damaged: it should hold %1 tiles.</source>
        <translation>Sus datos están dañados: debería tener %1 patrones.</translation>
    </message>
    <message>
        <source>This map is %1, and a board is made of squares in rows.</source>
        <translation>Este mapa es de tipo %1, y un tablero se compone de cuadrados en filas.</translation>
    </message>
    <message>
        <source>This map has no tile layer.</source>
        <translation>Este mapa no tiene ninguna capa de patrones.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Capa</translation>
    </message>
    <message>
        <source>%1, layer “%2”</source>
        <translation>%1, capa «%2»</translation>
    </message>
    <message>
        <source>a Tiled map (TMJ)</source>
        <translation>un mapa de Tiled (TMJ)</translation>
    </message>
    <message>
        <source>This is not valid XML: %1</source>
        <translation>Esto no es XML válido: %1</translation>
    </message>
    <message>
        <source>a Tiled map (TMX)</source>
        <translation>un mapa de Tiled (TMX)</translation>
    </message>
    <message>
        <source>A board of %1 × %2 cells, with %3.</source>
        <translation>Un tablero de %1 × %2 casillas, con %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s)</source>
        <translation>
            <numerusform>%n bomba</numerusform>
            <numerusform>%n bombas</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaces the board with one of %1 × %2 cells.</source>
        <translation>Reemplaza el tablero por uno de %1 × %2 casillas.</translation>
    </message>
    <message>
        <source>Keeps the bombs.</source>
        <translation>Conserva las bombas.</translation>
    </message>
    <message>
        <source>Changes the bombs: %1 before, %2 after.</source>
        <translation>Cambia las bombas: antes %1, después %2.</translation>
    </message>
    <message>
        <source>Sets the range to %1 and the fuse to %2.</source>
        <translation>Pone el alcance en %1 y la mecha en %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n bomb(s) would be in a wall or off the board, and (is|are) removed.</source>
        <translation>
            <numerusform>%n bomba quedaría en un muro o fuera del tablero, y se quita.</numerusform>
            <numerusform>%n bombas quedarían en un muro o fuera del tablero, y se quitan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>mapa de Tiled</translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation>mapa de Moving AI</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>No existe el formato «%1».</translation>
    </message>
    <message>
        <source>Nothing changes: it holds all of this already.</source>
        <translation>No cambia nada: ya contiene todo esto.</translation>
    </message>
    <message>
        <source>To run programs that you trust without it, add --no-sandbox.</source>
        <translation>Para ejecutar sin él programas de confianza, añade --no-sandbox.</translation>
    </message>
    <message>
        <source>Exports Playbench&apos;s result tables, and converts what it imports to scenarios.

Commands:
  export INPUT... --table NAME    write a table as CSV
  convert INPUT... --output FILE  write a scenario
  tables INPUT...                 list the input&apos;s tables
  examples                        list the built-in examples
  ask INPUT... QUERY              answer one call in a sheet&apos;s notation
  check SHEET PROGRAM...          test students&apos; programs, and write the verdicts as CSV
  kit SHEET --output FOLDER       write a starter file and the test file

Sheets: %3

Settings by kind:
%1

Input formats by kind:
%2</source>
        <translation>Exporta las tablas de resultados de Playbench y convierte en escenarios lo que importa.

Órdenes:
  export INPUT... --table NAME    escribe una tabla como CSV
  convert INPUT... --output FILE  escribe un escenario
  tables INPUT...                 lista las tablas de la entrada
  examples                        lista los ejemplos incluidos
  ask INPUT... QUERY              responde a una consulta en la notación del enunciado
  check SHEET PROGRAM...          prueba programas de estudiantes y escribe los veredictos como CSV
  kit SHEET --output FOLDER       escribe un archivo inicial y el de pruebas

Enunciados: %3

Ajustes por tipo:
%1

Formatos de entrada por tipo:
%2</translation>
    </message>
    <message>
        <source>One of the commands above.</source>
        <translation>Una de las órdenes anteriores.</translation>
    </message>
    <message>
        <source>The scenario that check and kit draw on, in place of the sheet&apos;s own.</source>
        <translation>El escenario que usan check y kit en lugar del del enunciado.</translation>
    </message>
    <message>
        <source>What the programs call an item&apos;s function.</source>
        <translation>Cómo llaman los programas a la función de un punto.</translation>
    </message>
    <message>
        <source>Run the programs even though they can reach your files and the network.</source>
        <translation>Ejecuta los programas aunque puedan acceder a tus archivos y a la red.</translation>
    </message>
    <message>
        <source>ask needs an input, and then a call in quotes.</source>
        <translation>ask necesita una entrada y, después, una consulta entre comillas.</translation>
    </message>
    <message>
        <source>check needs a sheet, and then programs or a folder of them.</source>
        <translation>check necesita un enunciado y, después, programas o una carpeta con ellos.</translation>
    </message>
    <message>
        <source>kit needs one sheet, and --output FOLDER.</source>
        <translation>kit necesita un enunciado y --output FOLDER.</translation>
    </message>
    <message>
        <source>The sheet %1 needs a scenario of the kind %2, and --from gave one of the kind %3.</source>
        <translation>El enunciado %1 necesita un escenario de tipo %2, y --from dio uno de tipo %3.</translation>
    </message>
    <message>
        <source>a dictionary with the key “%1”</source>
        <translation>un diccionario con la clave «%1»</translation>
    </message>
    <message>
        <source>a type</source>
        <translation>un tipo</translation>
    </message>
    <message>
        <source>%1: %2, level %3, %4 of %5 HP.</source>
        <translation>%1: %2, nivel %3, %4 de %5 PS.</translation>
    </message>
    <message>
        <source>%1 has no damage of its own. %2</source>
        <translation>%1 no tiene daño propio. %2</translation>
    </message>
    <message>
        <source>A Pokémon does not attack itself.</source>
        <translation>Un Pokémon no se ataca a sí mismo.</translation>
    </message>
    <message>
        <source>No turn has been played yet. Choose a move, and the battle is told here.</source>
        <translation>Aún no se ha jugado ningún turno. Elige un movimiento y el combate se contará aquí.</translation>
    </message>
    <message>
        <source>A number, and not a negative one</source>
        <translation>Un número no negativo</translation>
    </message>
    <message>
        <source>Not always the same damage</source>
        <translation>Un daño que no sea siempre el mismo</translation>
    </message>
    <message>
        <source>More damage than against the type agua</source>
        <translation>Más daño que contra el tipo agua</translation>
    </message>
    <message>
        <source>A first Pokémon battle</source>
        <translation>Un primer combate Pokémon</translation>
    </message>
    <message>
        <source>Each is a dictionary: name, type, level, most and present HP, and moves with their name, type, power and uses.</source>
        <translation>Cada uno es un diccionario: nombre, tipo, nivel, vitalidad máxima y actual, y ataques con su nombre, tipo, poder y usos.</translation>
    </message>
    <message>
        <source>How much damage does a move do?</source>
        <translation>¿Cuánto daño hace un ataque?</translation>
    </message>
    <message>
        <source>Any formula will do in which damage depends on the types (fuego hurts planta more than agua), grows with the attacker&apos;s level, ignores the defender&apos;s, and is partly random.</source>
        <translation>Vale cualquier fórmula en la que el daño dependa de los tipos (fuego daña más a planta que a agua), crezca con el nivel del atacante, ignore el del defensor y tenga algo de azar.</translation>
    </message>
    <message>
        <source>The player picks moves that have uses left, and their damage comes off the rival, until it has no HP.</source>
        <translation>El jugador elige ataques a los que les queden usos, y su daño se resta al rival hasta dejarlo sin vitalidad.</translation>
    </message>
    <message>
        <source>Give pilotos and carreras by those names, or both as lists.</source>
        <translation>Indica pilotos y carreras con esos nombres, o como listas.</translation>
    </message>
    <message>
        <source>[number, surname, name, team, country]</source>
        <translation>[número, apellido, nombre, escudería, país]</translation>
    </message>
    <message>
        <source>Two drivers have the number %1.</source>
        <translation>Dos pilotos tienen el número %1.</translation>
    </message>
    <message>
        <source>[race, [numbers]]</source>
        <translation>[carrera, [números]]</translation>
    </message>
    <message>
        <source>one of the drivers&apos; numbers</source>
        <translation>el número de un piloto</translation>
    </message>
    <message>
        <source>%1: places give %3, and this season&apos;s other rules make it %4.</source>
        <translation>%1: los puestos dan %3, y con las demás reglas de esta temporada queda en %4.</translation>
    </message>
    <message>
        <source>%1: never in the points, so 0.</source>
        <translation>%1: nunca puntúa, así que 0.</translation>
    </message>
    <message>
        <source>%1: %2 = %3.</source>
        <translation>%1: %2 = %3.</translation>
    </message>
    <message>
        <source>No race has been run yet.</source>
        <translation>Aún no se ha corrido ninguna carrera.</translation>
    </message>
    <message>
        <source>No driver has more.</source>
        <translation>Ningún piloto tiene más.</translation>
    </message>
    <message>
        <source>%1 (%2) gathers %3, and no team has more.</source>
        <translation>%1 (%2) reúne %3, y ninguna escudería tiene más.</translation>
    </message>
    <message>
        <source>Races remain, so these are only the leaders.</source>
        <translation>Quedan carreras, así que solo son los líderes.</translation>
    </message>
    <message>
        <source>The first places of each race get, in turn: %1. Nothing else scores.</source>
        <translation>Los primeros puestos de cada carrera reciben, en orden: %1. Nada más puntúa.</translation>
    </message>
    <message>
        <source>The Formula 1 championship</source>
        <translation>El campeonato de Fórmula 1</translation>
    </message>
    <message>
        <source>Print a line for each driver, in any order: number, name, surname, team, country and points.</source>
        <translation>Imprime una línea por piloto, en cualquier orden: número, nombre, apellido, escudería, país y puntos.</translation>
    </message>
    <message>
        <source>Print the driver with the most points (name, surname, team, country and points), then the team whose drivers have the most, with its total.</source>
        <translation>Imprime el piloto con más puntos (nombre, apellido, escudería, país y puntos) y, después, la escudería cuyos pilotos suman más, con su total.</translation>
    </message>
    <message>
        <source>“%1” is not %2.</source>
        <translation>«%1» no es %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>Character %1</source>
        <translation>Carácter %1</translation>
    </message>
    <message>
        <source>The call ends before a bracket is closed.</source>
        <translation>La consulta termina sin cerrar un paréntesis o corchete.</translation>
    </message>
    <message>
        <source>“%1” was not expected. Ask takes one call, whose arguments are whole numbers, lists, tuples or the scenario&apos;s names.</source>
        <translation>No se esperaba «%1». Se admite una sola llamada, cuyos argumentos sean enteros, listas, tuplas o nombres del escenario.</translation>
    </message>
    <message>
        <source>The call</source>
        <translation>La consulta</translation>
    </message>
    <message>
        <source>characters</source>
        <translation>caracteres</translation>
    </message>
    <message>
        <source>That item has two functions. Name one of them: %1.</source>
        <translation>Ese punto tiene dos funciones. Indica una de ellas: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be a function&apos;s name.</source>
        <translation>«%1» no puede ser el nombre de una función.</translation>
    </message>
    <message>
        <source>No answer in the time allowed. It may never end.</source>
        <translation>No respondió a tiempo. Puede que no termine nunca.</translation>
    </message>
    <message>
        <source>It printed without end.</source>
        <translation>Imprimió sin parar.</translation>
    </message>
    <message>
        <source>It printed nothing.</source>
        <translation>No imprimió nada.</translation>
    </message>
    <message>
        <source>On average %1, against %2</source>
        <translation>De media %1, frente a %2</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>Correcta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Incorrecta</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Falta</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>No se corrige</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Función</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Aciertos</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Got</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>A call starts with one of the sheet&apos;s names, as in: %1</source>
        <translation>Una consulta empieza por un nombre del enunciado, como en: %1</translation>
    </message>
    <message>
        <source>“%1” is not among this tab&apos;s items.</source>
        <translation>«%1» no está entre los puntos de esta pestaña.</translation>
    </message>
    <message numerus="yes">
        <source>It takes %n argument(s), as in: %1</source>
        <translation>
            <numerusform>Recibe %n argumento, como en: %1</numerusform>
            <numerusform>Recibe %n argumentos, como en: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>This folder could not be made.</source>
        <translation>No se pudo crear esta carpeta.</translation>
    </message>
    <message>
        <source>It may hold somebody&apos;s work, so the new starter is %1.</source>
        <translation>Puede contener el trabajo de alguien, así que el nuevo archivo inicial es %1.</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>bytes</translation>
    </message>
    <message>
        <source>This sheet is answered in .%1 files.</source>
        <translation>Este enunciado se resuelve en archivos .%1.</translation>
    </message>
    <message>
        <source>There are no .%1 files in it.</source>
        <translation>No contiene archivos .%1.</translation>
    </message>
    <message>
        <source>Nothing in this scenario fits the call.</source>
        <translation>Nada en este escenario satisface la consulta.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>It is not installed, and these programs need it. On Debian or Ubuntu, run: sudo apt install %1</source>
        <translation>No está instalado, y estos programas lo necesitan. En Debian o Ubuntu, ejecuta: sudo apt install %1</translation>
    </message>
    <message>
        <source>bubblewrap is not installed. On Debian or Ubuntu, run: sudo apt install bubblewrap</source>
        <translation>bubblewrap no está instalado. En Debian o Ubuntu, ejecuta: sudo apt install bubblewrap</translation>
    </message>
    <message>
        <source>bubblewrap does not work here: %1</source>
        <translation>bubblewrap no funciona aquí: %1</translation>
    </message>
    <message>
        <source>Programs cannot be kept from your files and the network</source>
        <translation>No se puede aislar a los programas de tus archivos ni de la red</translation>
    </message>
    <message>
        <source>a plant&apos;s name, or (shots, toughness, sun, damage, period)</source>
        <translation>el nombre de una planta ni (disparos, aguante, soles, daño, frecuencia)</translation>
    </message>
    <message>
        <source>a plant</source>
        <translation>una planta</translation>
    </message>
    <message>
        <source>a zombie&apos;s name, or (bites, defence)</source>
        <translation>el nombre de un zombi ni (mordiscos, defensa)</translation>
    </message>
    <message>
        <source>a zombie</source>
        <translation>un zombi</translation>
    </message>
    <message>
        <source>tierra, agua or techo</source>
        <translation>tierra, agua ni techo</translation>
    </message>
    <message>
        <source>This garden has no line “%1”. Its lines: %2.</source>
        <translation>Este jardín no tiene la línea «%1». Sus líneas: %2.</translation>
    </message>
    <message>
        <source>a list of plants, or a line&apos;s name</source>
        <translation>una lista de plantas ni el nombre de una línea</translation>
    </message>
    <message>
        <source>plants</source>
        <translation>plantas</translation>
    </message>
    <message>
        <source>This garden has no horde “%1”. Its hordes: %2.</source>
        <translation>Este jardín no tiene la horda «%1». Sus hordas: %2.</translation>
    </message>
    <message>
        <source>a list of zombies, or a horde&apos;s name</source>
        <translation>una lista de zombis ni el nombre de una horda</translation>
    </message>
    <message>
        <source>zombies</source>
        <translation>zombis</translation>
    </message>
    <message>
        <source>the specialty %1</source>
        <translation>la especialidad %1</translation>
    </message>
    <message>
        <source>the terrain %1</source>
        <translation>el terreno %1</translation>
    </message>
    <message>
        <source>an attack on %1</source>
        <translation>ataque a %1</translation>
    </message>
    <message>
        <source>A plant or zombie at 0 has already fallen, and cannot be in a list.</source>
        <translation>Una planta o un zombi con 0 ya ha caído, y no puede estar en una lista.</translation>
    </message>
    <message>
        <source>%1 meets %2.</source>
        <translation>%1 se enfrenta a %2.</translation>
    </message>
    <message>
        <source>The plant: toughness %1 − bites %2 leaves %3.</source>
        <translation>La planta: aguante %1 − mordiscos %2 deja %3.</translation>
    </message>
    <message>
        <source>The zombie: defence %1 − power %2 leaves %3.</source>
        <translation>El zombi: defensa %1 − potencia %2 deja %3.</translation>
    </message>
    <message>
        <source>No plant is left, and zombies are: True.</source>
        <translation>No quedan plantas, y sí zombis: True.</translation>
    </message>
    <message>
        <source>No zombie is left: False.</source>
        <translation>No quedan zombis: False.</translation>
    </message>
    <message>
        <source>Neither side can hurt the other. The sheet leaves this open; the plants stand, so: False.</source>
        <translation>Ningún bando puede dañar al otro. El enunciado no lo resuelve; las plantas siguen en pie, así que: False.</translation>
    </message>
    <message>
        <source>The line is empty, so no plant is anything but a provider.</source>
        <translation>La línea está vacía, así que ninguna planta deja de ser proveedora.</translation>
    </message>
    <message>
        <source>They are all providers.</source>
        <translation>Todas son proveedoras.</translation>
    </message>
    <message>
        <source>They are not all providers.</source>
        <translation>No todas son proveedoras.</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>This garden has no queries. Make one with Query, under Build.</source>
        <translation>Este jardín no tiene consultas. Crea una con Consulta, en Crear.</translation>
    </message>
    <message>
        <source>It has fewer than two plants.</source>
        <translation>Tiene menos de dos plantas.</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) are alike: False.</source>
        <translation>%1 (%2) y %3 (%4) coinciden: False.</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) differ, and are the last two: True.</source>
        <translation>%1 (%2) y %3 (%4) difieren y son las dos últimas: True.</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) differ, so ask again without the first.</source>
        <translation>%1 (%2) y %3 (%4) difieren, así que se repite sin la primera.</translation>
    </message>
    <message>
        <source>The sheet prints (1,0,0,1,1), a misprint: a round does not change a plant&apos;s shots.</source>
        <translation>El enunciado dice (1,0,0,1,1), una errata: una ronda no cambia los disparos de una planta.</translation>
    </message>
    <message>
        <source>One side is empty, so nobody fights.</source>
        <translation>Un bando está vacío, así que nadie pelea.</translation>
    </message>
    <message>
        <source>Whoever is at 0 leaves the list.</source>
        <translation>Quien llega a 0 sale de la lista.</translation>
    </message>
    <message>
        <source>A plant is (shots, toughness, sun, damage, period).</source>
        <translation>Una planta es (disparos, aguante, soles, daño, frecuencia).</translation>
    </message>
    <message>
        <source>A zombie is (bites, defence).</source>
        <translation>Un zombi es (mordiscos, defensa).</translation>
    </message>
    <message>
        <source>Plants against zombies: combat</source>
        <translation>Plantas contra zombis: combate</translation>
    </message>
    <message>
        <source>&quot;Proveedora&quot; if it gives sun; else &quot;Ataque&quot; if shots × damage is at least its toughness; else &quot;Defensa&quot;.</source>
        <translation>&quot;Proveedora&quot; si da soles; si no, &quot;Ataque&quot; si disparos × daño es al menos su aguante; si no, &quot;Defensa&quot;.</translation>
    </message>
    <message>
        <source>It does when every plant in it is a provider.</source>
        <translation>Lo necesita cuando todas sus plantas son proveedoras.</translation>
    </message>
    <message>
        <source>What is a plant&apos;s power?</source>
        <translation>¿Cuál es la potencia de una planta?</translation>
    </message>
    <message>
        <source>Shots × damage div period, or 0 when the period is 0.</source>
        <translation>Disparos × daño div frecuencia, o 0 si la frecuencia es 0.</translation>
    </message>
    <message>
        <source>What is a line&apos;s power?</source>
        <translation>¿Cuál es la potencia de una línea?</translation>
    </message>
    <message>
        <source>The sum of its plants&apos; powers.</source>
        <translation>La suma de las potencias de sus plantas.</translation>
    </message>
    <message>
        <source>Given a condition and a line, count the plants that meet it, once for each of the garden&apos;s queries.</source>
        <translation>Dadas una condición y una línea, cuenta las plantas que la cumplen, una vez por cada consulta del jardín.</translation>
    </message>
    <message>
        <source>What does one round do to a plant and a zombie?</source>
        <translation>¿Cómo deja una ronda a una planta y a un zombi?</translation>
    </message>
    <message>
        <source>The pair (plant, zombie) after toughness loses the zombie&apos;s bites and defence loses the plant&apos;s power, neither below 0.</source>
        <translation>El par (planta, zombi) tras restar al aguante los mordiscos del zombi y a la defensa la potencia de la planta, sin bajar de 0.</translation>
    </message>
    <message>
        <source>What does one round do to a line and a horde?</source>
        <translation>¿Cómo deja una ronda a una línea y a una horda?</translation>
    </message>
    <message>
        <source>The pair (line, horde) after the last plant and the first zombie fight a round. Whoever reaches 0 leaves.</source>
        <translation>El par (línea, horda) tras una ronda entre la última planta y el primer zombi. Quien llega a 0 sale.</translation>
    </message>
    <message>
        <source>Does a horde get through a line?</source>
        <translation>¿Atraviesa una horda una línea?</translation>
    </message>
    <message>
        <source>Rounds repeat until one side is gone. True if only zombies are left; if both go at once, False.</source>
        <translation>Las rondas se repiten hasta que desaparece un bando. True si solo quedan zombis; si desaparecen los dos a la vez, False.</translation>
    </message>
    <message>
        <source>a number or a variable</source>
        <translation>un número ni una variable</translation>
    </message>
    <message>
        <source>“%1” must be known: there would be no end to its solutions.</source>
        <translation>«%1» debe llegar ligado: sus soluciones no tendrían fin.</translation>
    </message>
    <message>
        <source>%1 costs %2.</source>
        <translation>%1 cuesta %2.</translation>
    </message>
    <message>
        <source>%1 suits %2.</source>
        <translation>%1 sirve para %2.</translation>
    </message>
    <message>
        <source>%2 flies, and %1 hits air.</source>
        <translation>%2 vuela, y %1 es antiaérea.</translation>
    </message>
    <message>
        <source>%2 flies, and %1 does not hit air.</source>
        <translation>%2 vuela, y %1 no es antiaérea.</translation>
    </message>
    <message>
        <source>%1 and %2 share a medium: %3.</source>
        <translation>%1 y %2 comparten medio: %3.</translation>
    </message>
    <message>
        <source>%1 (%3) and %2 (%4) are of different media.</source>
        <translation>%1 (%3) y %2 (%4) son de medios distintos.</translation>
    </message>
    <message>
        <source>%1 is not in the shop.</source>
        <translation>%1 no está en la tienda.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n plant(s).</source>
        <translation>
            <numerusform>La línea tiene %n planta.</numerusform>
            <numerusform>La línea tiene %n plantas.</numerusform>
        </translation>
    </message>
    <message>
        <source>It costs %1.</source>
        <translation>Cuesta %1.</translation>
    </message>
    <message>
        <source>sirvePara(Terreno), ataca(Zombie) or cuestaHasta(Soles)</source>
        <translation>sirvePara(Terreno), ataca(Zombie) ni cuestaHasta(Soles)</translation>
    </message>
    <message>
        <source>%1 meets every criterion.</source>
        <translation>%1 cumple todos los criterios.</translation>
    </message>
    <message>
        <source>linea(Terreno, Plantas), or a line&apos;s name</source>
        <translation>linea(Terreno, Plantas) ni el nombre de una línea</translation>
    </message>
    <message>
        <source>%1 costs %2, less than the %4 of %3.</source>
        <translation>%1 cuesta %2, menos que los %4 de %3.</translation>
    </message>
    <message>
        <source>%1 costs %2, not less than the %4 of %3.</source>
        <translation>%1 cuesta %2, que no es menos que los %4 de %3.</translation>
    </message>
    <message>
        <source>a variable of its own, or a list with no variables</source>
        <translation>una variable propia ni una lista sin variables</translation>
    </message>
    <message>
        <source>The lists differ in length: %1 and %2.</source>
        <translation>Las listas tienen distinta longitud: %1 y %2.</translation>
    </message>
    <message>
        <source>The cheapest such purchase: %1.</source>
        <translation>La compra más barata que lo cumple: %1.</translation>
    </message>
    <message>
        <source>To be calm, the human needs plants: %1 in all, %2 that hit air, and 3 of water.</source>
        <translation>Para estar tranquilo, el humano necesita plantas: %1 en total, %2 contra aire y 3 acuáticas.</translation>
    </message>
    <message>
        <source>a list of criteria</source>
        <translation>una lista de criterios</translation>
    </message>
    <message>
        <source>The plants that hit air.</source>
        <translation>Las plantas antiaéreas.</translation>
    </message>
    <message>
        <source>These prices stand in place of T2&apos;s.</source>
        <translation>Estos precios sustituyen a los de T2.</translation>
    </message>
    <message>
        <source>What can be planted on a terrain?</source>
        <translation>¿Qué se puede plantar en un terreno?</translation>
    </message>
    <message>
        <source>tierra takes land plants; agua takes water plants, and lilyPad(X) for each land plant X; techo takes maceta(X).</source>
        <translation>En tierra van las terrestres; en agua, las acuáticas y lilyPad(X) por cada terrestre X; en techo, maceta(X).</translation>
    </message>
    <message>
        <source>lilyPad and maceta cost 30 plus what they carry. Unless the scenario sets another price: peaShooter(N) 100 × N, wallNut(R) 50 + R, puffShroom 5, cactus 125, a water plant 25.</source>
        <translation>lilyPad y maceta cuestan 30 más lo que llevan. Salvo que el escenario fije otro precio: peaShooter(N) 100 × N, wallNut(R) 50 + R, puffShroom 5, cactus 125, una acuática 25.</translation>
    </message>
    <message>
        <source>Where can a plant go, and for how much?</source>
        <translation>¿Dónde puede ir una planta, y por cuánto?</translation>
    </message>
    <message>
        <source>It relates a terrain, a plant that suits it, and that plant&apos;s cost.</source>
        <translation>Relaciona un terreno, una planta que sirve para él y el costo de esa planta.</translation>
    </message>
    <message>
        <source>Is a line well built?</source>
        <translation>¿Está bien armada una línea?</translation>
    </message>
    <message>
        <source>linea(Terreno, Plantas) is well built when every plant suits the terrain.</source>
        <translation>linea(Terreno, Plantas) está bien armada si todas sus plantas sirven para el terreno.</translation>
    </message>
    <message>
        <source>Do a line&apos;s costs increase?</source>
        <translation>¿Son crecientes los costos de una línea?</translation>
    </message>
    <message>
        <source>Each plant must cost more than the one before it.</source>
        <translation>Cada planta debe costar más que la anterior.</translation>
    </message>
    <message>
        <source>The sum of its plants&apos; costs.</source>
        <translation>La suma de los costos de sus plantas.</translation>
    </message>
    <message>
        <source>What can a budget buy for a terrain?</source>
        <translation>¿Qué se puede comprar para un terreno con un presupuesto?</translation>
    </message>
    <message>
        <source>Any list of plants that suit the terrain and cost no more than the budget, with repeats or empty. Order does not matter.</source>
        <translation>Cualquier lista de plantas, vacía o con repetidas, que sirvan para el terreno y no superen el presupuesto. El orden no importa.</translation>
    </message>
    <message>
        <source>Those of its own medium or, if it flies, those that hit air, such as the cactus.</source>
        <translation>Las de su mismo medio o, si vuela, las antiaéreas, como el cactus.</translation>
    </message>
    <message>
        <source>Pair the lists off, first with first, and each plant must be able to attack its zombie.</source>
        <translation>Se emparejan las listas, primero con primero, y cada planta debe poder atacar a su zombi.</translation>
    </message>
    <message>
        <source>Is the human nervous?</source>
        <translation>¿Está nervioso el humano?</translation>
    </message>
    <message>
        <source>Yes if every purchase within the budget has fewer plants than zombies, or fewer air-hitters than air zombies, or at most two water plants.</source>
        <translation>Sí, si toda compra dentro del presupuesto tiene menos plantas que zombis, o menos antiaéreas que zombis aéreos, o a lo sumo dos acuáticas.</translation>
    </message>
    <message>
        <source>unaQueSirva(Linea, Criterios, Planta), with criteria of your own design. Ours are sirvePara(Terreno), ataca(Zombie) and cuestaHasta(Soles).</source>
        <translation>unaQueSirva(Linea, Criterios, Planta), con criterios diseñados por ti. Los nuestros son sirvePara(Terreno), ataca(Zombie) y cuestaHasta(Soles).</translation>
    </message>
    <message>
        <source>Which plants of a line suit it, and can attack a balloonZombie?</source>
        <translation>¿Qué plantas de una línea sirven para ella y pueden atacar a un balloonZombie?</translation>
    </message>
    <message>
        <source>One query, with no new predicate, gathers T10&apos;s solutions into a list.</source>
        <translation>Una sola consulta, sin predicados nuevos, reúne en una lista las soluciones de T10.</translation>
    </message>
    <message>
        <source>Plants against zombies: terrain and prices</source>
        <translation>Plantas contra zombis: terreno y precios</translation>
    </message>
    <message>
        <source>Human is nervous</source>
        <translation>Humano nervioso</translation>
    </message>
    <message numerus="yes">
        <source>Provider: it gives %n sun.</source>
        <translation>
            <numerusform>Proveedora: da %n sol.</numerusform>
            <numerusform>Proveedora: da %n soles.</numerusform>
        </translation>
    </message>
    <message>
        <source>matriz, or a list of rows</source>
        <translation>matriz ni una lista de filas</translation>
    </message>
    <message>
        <source>h, m, 0, 1 or s</source>
        <translation>h, m, 0, 1 ni s</translation>
    </message>
    <message>
        <source>Bomberman is not on the board.</source>
        <translation>Bomberman no está en el tablero.</translation>
    </message>
    <message>
        <source>The 1 is at %1.</source>
        <translation>El 1 está en %1.</translation>
    </message>
    <message>
        <source>Row %1 has no 1.</source>
        <translation>La fila %1 no tiene ningún 1.</translation>
    </message>
    <message>
        <source>%1 The matrix stays as it is.</source>
        <translation>%1 La matriz queda igual.</translation>
    </message>
    <message>
        <source>The bomb is at %1.</source>
        <translation>La bomba está en %1.</translation>
    </message>
    <message>
        <source>%1 is off the board.</source>
        <translation>%1 queda fuera del tablero.</translation>
    </message>
    <message>
        <source>%1 is brick, and becomes 0.</source>
        <translation>%1 es ladrillo y pasa a ser 0.</translation>
    </message>
    <message>
        <source>%1 is concrete, and stands.</source>
        <translation>%1 es hormigón y resiste.</translation>
    </message>
    <message>
        <source>%1 has nothing to break.</source>
        <translation>En %1 no hay nada que romper.</translation>
    </message>
    <message>
        <source>The matrix afterwards.</source>
        <translation>La matriz después.</translation>
    </message>
    <message>
        <source>Start at %1.</source>
        <translation>Se parte de %1.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is the s: the list is complete, after %n step(s).</source>
        <translation>
            <numerusform>%1 es la s: la lista está completa tras %n paso.</numerusform>
            <numerusform>%1 es la s: la lista está completa tras %n pasos.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is free and not yet visited: go on from there.</source>
        <translation>%1 está libre y sin visitar: se sigue desde ahí.</translation>
    </message>
    <message>
        <source>No way of zeros leads from Bomberman to the s.</source>
        <translation>Ningún camino de ceros lleva de Bomberman a la s.</translation>
    </message>
    <message numerus="yes">
        <source>&apos;h&apos; is concrete, &apos;m&apos; brick, 0 free, 1 Bomberman and &apos;s&apos; the exit. A blast reaches %n cell(s) each way.</source>
        <translation>
            <numerusform>&apos;h&apos; es hormigón; &apos;m&apos;, ladrillo; 0, libre; 1, Bomberman; y &apos;s&apos;, la salida. Una explosión alcanza %n casilla en cada dirección.</numerusform>
            <numerusform>&apos;h&apos; es hormigón; &apos;m&apos;, ladrillo; 0, libre; 1, Bomberman; y &apos;s&apos;, la salida. Una explosión alcanza %n casillas en cada dirección.</numerusform>
        </translation>
    </message>
    <message>
        <source>Bomberman&apos;s matrix</source>
        <translation>La matriz de Bomberman</translation>
    </message>
    <message>
        <source>Return [x, y]: the column and the row of the 1, from 0 at the top left.</source>
        <translation>Devuelve [x, y]: la columna y la fila del 1, desde 0 arriba a la izquierda.</translation>
    </message>
    <message>
        <source>Return the matrix after a bomb at row i, column j turns to 0 the bricks that it reaches up, down and sideways. A bomb on a wall changes nothing.</source>
        <translation>Devuelve la matriz después de que una bomba en la fila i, columna j, convierta en 0 los ladrillos que alcanza arriba, abajo y a los lados. Sobre una pared no cambia nada.</translation>
    </message>
    <message>
        <source>Return the cells, as (row, column), of the way over zeros from Bomberman to the s.</source>
        <translation>Devuelve las casillas, como (fila, columna), del camino de ceros desde Bomberman hasta la s.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>“%1” is not a plain name, so its fact was left out.</source>
        <translation>«%1» no es un nombre simple, así que su hecho se omitió.</translation>
    </message>
    <message>
        <source>Rules are not run, so the costs that they work out stay as they were. Catalogue can change them.</source>
        <translation>Las reglas no se ejecutan, así que los costos que calculan quedan como estaban. Se pueden cambiar en Catálogo.</translation>
    </message>
    <message>
        <source>New in the catalogue: %1. Facts say nothing of combat, so set their stats, and what is on sale, under Catalogue.</source>
        <translation>Novedades del catálogo: %1. Los hechos no dicen nada del combate: fija sus valores, y qué está a la venta, en Catálogo.</translation>
    </message>
    <message>
        <source>Of the facts, only lines, costs, plants and zombies are read. “%1” and its like were left out.</source>
        <translation>De los hechos solo se leen líneas, costos, plantas y zombis. «%1» y sus semejantes se omitieron.</translation>
    </message>
    <message>
        <source>layers</source>
        <translation>capas</translation>
    </message>
    <message>
        <source>In %1, with %2</source>
        <translation>En %1, con %2</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n plant(s).</source>
        <translation>
            <numerusform>%1: %n planta.</numerusform>
            <numerusform>%1: %n plantas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Go up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Go right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Go down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Go left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Esperar</translation>
    </message>
    <message>
        <source>Drop a bomb</source>
        <translation>Poner una bomba</translation>
    </message>
    <message>
        <source>Cannot be won: %1</source>
        <translation>No se puede ganar: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n tick(s)</source>
        <translation>
            <numerusform>%n instante</numerusform>
            <numerusform>%n instantes</numerusform>
        </translation>
    </message>
    <message>
        <source>a blast gets him at tick %1, before he can move.</source>
        <translation>una explosión lo alcanza en el instante %1, antes de que pueda moverse.</translation>
    </message>
    <message>
        <source>concrete cuts him off from the exit, and no bomb breaks it.</source>
        <translation>el hormigón lo separa de la salida, y ninguna bomba lo rompe.</translation>
    </message>
    <message>
        <source>Undecided: no plan was found, and the level has too many to try them all.</source>
        <translation>Sin decidir: no se encontró un plan, y el nivel tiene demasiados para probarlos todos.</translation>
    </message>
    <message>
        <source>whatever he does, a blast gets him by tick %1.</source>
        <translation>haga lo que haga, una explosión lo alcanza a más tardar en el instante %1.</translation>
    </message>
    <message>
        <source>the only ways to outlive the placed bombs leave him shut in.</source>
        <translation>las únicas formas de sobrevivir a las bombas colocadas lo dejan encerrado.</translation>
    </message>
    <message>
        <source>At which he acts. Dropping a bomb takes no time.</source>
        <translation>En el que actúa. Poner una bomba no lleva tiempo.</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>By Play&apos;s rules. Empty if the search could not tell.</source>
        <translation>Con las reglas de Jugar. Vacío si la búsqueda no pudo decidirlo.</translation>
    </message>
    <message>
        <source>Plan&apos;s ticks</source>
        <translation>Instantes del plan</translation>
    </message>
    <message>
        <source>Plan&apos;s bombs</source>
        <translation>Bombas del plan</translation>
    </message>
    <message>
        <source>Proved quickest</source>
        <translation>Mínimo demostrado</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>From Bomberman, by the way that the search came.</source>
        <translation>Desde Bomberman, por el camino que siguió la búsqueda.</translation>
    </message>
    <message>
        <source>Goes off</source>
        <translation>Estalla</translation>
    </message>
    <message>
        <source>The tick, which another bomb&apos;s blast may bring forward.</source>
        <translation>El instante, que la explosión de otra bomba puede adelantar.</translation>
    </message>
    <message>
        <source>Set for</source>
        <translation>Fijada en</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Depth-first</source>
        <translation>En profundidad</translation>
    </message>
    <message>
        <source>Breadth-first</source>
        <translation>En anchura</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Survives his own bombs</source>
        <translation>Sobrevive a sus bombas</translation>
    </message>
    <message>
        <source>On the board that the placed bombs leave, as if they could not hurt him.</source>
        <translation>En el tablero que dejan las bombas colocadas, como si no pudieran dañarlo.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, route of %2</source>
        <translation>%1, ruta de %2</translation>
    </message>
    <message>
        <source>%1, no route</source>
        <translation>%1, sin ruta</translation>
    </message>
    <message numerus="yes">
        <source>Bombs: %n selected</source>
        <translation>
            <numerusform>Bombas: %n seleccionada</numerusform>
            <numerusform>Bombas: %n seleccionadas</numerusform>
        </translation>
    </message>
    <message>
        <source>You reach the exit at tick %1, as quick as the plan!</source>
        <translation>¡Llegas a la salida en el instante %1, tan rápido como el plan!</translation>
    </message>
    <message numerus="yes">
        <source>You reach the exit at tick %1, %n tick(s) ahead of the plan!</source>
        <translation>
            <numerusform>¡Llegas a la salida en el instante %1, %n instante antes que el plan!</numerusform>
            <numerusform>¡Llegas a la salida en el instante %1, %n instantes antes que el plan!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You reach the exit at tick %1, %n tick(s) behind the plan.</source>
        <translation>
            <numerusform>Llegas a la salida en el instante %1, %n instante después que el plan.</numerusform>
            <numerusform>Llegas a la salida en el instante %1, %n instantes después que el plan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sleep clause stops it.</source>
        <translation>La cláusula de sueño lo impide.</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>Sleep clause</source>
        <translation>Cláusula de sueño</translation>
    </message>
    <message>
        <source>Freeze clause</source>
        <translation>Cláusula de congelación</translation>
    </message>
    <message>
        <source>clauses</source>
        <translation>cláusulas</translation>
    </message>
    <message>
        <source>An estimate, if you go on playing well.</source>
        <translation>Una estimación, si sigues jugando bien.</translation>
    </message>
    <message>
        <source>Estimates, if you play well and the rival %1.</source>
        <translation>Estimaciones, si juegas bien y el rival %1.</translation>
    </message>
    <message>
        <source>How often</source>
        <translation>Cuántas veces</translation>
    </message>
    <message>
        <source>How often an expert would choose it. Against another expert it pays to mix.</source>
        <translation>Cuántas veces lo elegiría un experto. Contra otro experto conviene variar.</translation>
    </message>
    <message>
        <source>Your best attack</source>
        <translation>Tu mejor ataque</translation>
    </message>
    <message>
        <source>Rival&apos;s best attack</source>
        <translation>Mejor ataque del rival</translation>
    </message>
    <message>
        <source>Your chance in %, one on one, with the HP and status that each has now. %1</source>
        <translation>Tu probabilidad en %, uno contra uno, con los PS y el estado que tiene cada uno ahora. %1</translation>
    </message>
    <message>
        <source>You chose</source>
        <translation>Elegiste</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Prob.</translation>
    </message>
    <message>
        <source>Your chance before choosing.</source>
        <translation>Tu probabilidad antes de elegir.</translation>
    </message>
    <message>
        <source>The chance that the choice gave up, whatever the luck was.</source>
        <translation>La probabilidad que se perdió con la elección, fuera cual fuera la suerte.</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>The sleep and freeze clauses are turned on.</source>
        <translation>Se activan las cláusulas de sueño y de congelación.</translation>
    </message>
    <message>
        <source>These battles assume that from here your side %1, and that the rival %2.</source>
        <translation>Estos combates suponen que desde aquí tu lado %1, y que el rival %2.</translation>
    </message>
    <message>
        <source>never attacks</source>
        <translation>nunca ataca</translation>
    </message>
    <message>
        <source>picks moves at random</source>
        <translation>elige movimientos al azar</translation>
    </message>
    <message>
        <source>looks one turn ahead and never chooses to switch</source>
        <translation>mira un turno por delante y nunca elige cambiar</translation>
    </message>
    <message>
        <source>plays as an expert</source>
        <translation>juega como un experto</translation>
    </message>
    <message>
        <source>Used by</source>
        <translation>Usado por</translation>
    </message>
    <message>
        <source>User&apos;s side</source>
        <translation>Lado de quien lo usa</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Broken by placed bombs</source>
        <translation>Rotos por bombas colocadas</translation>
    </message>
    <message>
        <source>Bricks, not counting those that he bombs.</source>
        <translation>Ladrillos, sin contar los que rompe él.</translation>
    </message>
    <message>
        <source>Acc.</source>
        <translation>Prec.</translation>
    </message>
    <message>
        <source>Of one hit: a critical one, if the move usually lands those.</source>
        <translation>De un golpe: uno crítico, si el movimiento suele darlos.</translation>
    </message>
    <message>
        <source>“%1” could be: %2.</source>
        <translation>«%1» puede ser: %2.</translation>
    </message>
    <message numerus="yes">
        <source>+%n lap(s)</source>
        <translation>
            <numerusform>+%n vuelta</numerusform>
            <numerusform>+%n vueltas</numerusform>
        </translation>
    </message>
    <message>
        <source>Teams&apos; standings</source>
        <translation>Clasificación de escuderías</translation>
    </message>
    <message>
        <source>Race by race</source>
        <translation>Carrera a carrera</translation>
    </message>
    <message>
        <source>Drivers&apos; standings</source>
        <translation>Clasificación de pilotos</translation>
    </message>
    <message>
        <source>Before the first round</source>
        <translation>Antes de la primera ronda</translation>
    </message>
    <message>
        <source>Nobody is first, so nobody gets the winner&apos;s points. If the others should move up, choose “Close the gaps in the order” from a right-click on the race.</source>
        <translation>Nadie es primero, así que nadie recibe los puntos del ganador. Si los demás deben subir, haz clic derecho en la carrera y elige «Cerrar los huecos del orden».</translation>
    </message>
    <message>
        <source>any result</source>
        <translation>cualquier resultado</translation>
    </message>
    <message>
        <source>no finish</source>
        <translation>un abandono</translation>
    </message>
    <message>
        <source>P%1 or worse</source>
        <translation>P%1 o peor</translation>
    </message>
    <message>
        <source>P%1</source>
        <translation>P%1</translation>
    </message>
    <message>
        <source>P%1 or better</source>
        <translation>P%1 o mejor</translation>
    </message>
    <message>
        <source>P%1 to P%2</source>
        <translation>P%1 a P%2</translation>
    </message>
    <message>
        <source>%1 does not finish</source>
        <translation>%1 no termina</translation>
    </message>
    <message>
        <source>%1 is P%2 at best</source>
        <translation>%1 es P%2 o peor</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>No race is still to run. Add the rounds that are left, to see what decides the title.</source>
        <translation>No queda ninguna carrera. Añade las rondas que faltan para ver qué decide el título.</translation>
    </message>
    <message>
        <source>%1 is already champion.</source>
        <translation>%1 ya tiene el título.</translation>
    </message>
    <message>
        <source>Nobody can make sure of the title in this race.</source>
        <translation>Nadie puede asegurar el título en esta carrera.</translation>
    </message>
    <message>
        <source>the fastest lap</source>
        <translation>la vuelta rápida</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>la pole</translation>
    </message>
    <message>
        <source>the sprint, with no points for the other</source>
        <translation>el sprint, sin puntos para el otro</translation>
    </message>
    <message>
        <source>every race afterwards</source>
        <translation>todas las carreras posteriores</translation>
    </message>
    <message>
        <source>%1 is champion with %2.</source>
        <translation>%1 gana el título con %2.</translation>
    </message>
    <message>
        <source>%1 is champion with %2, if %3.</source>
        <translation>%1 gana el título con %2, si %3.</translation>
    </message>
    <message>
        <source>loses fewer than %1 points to %2</source>
        <translation>cede menos de %1 puntos a %2</translation>
    </message>
    <message>
        <source>outscores %1</source>
        <translation>suma más que %1</translation>
    </message>
    <message>
        <source>outscores %1 by more than %2</source>
        <translation>supera a %1 por más de %2</translation>
    </message>
    <message>
        <source>%1 wins the teams&apos; title in this round if it %2.</source>
        <translation>%1 gana el título de escuderías en esta ronda si %2.</translation>
    </message>
    <message>
        <source>So many can still win that only the first are listed.</source>
        <translation>Son tantos los que aún pueden ganar que solo se listan los primeros.</translation>
    </message>
    <message>
        <source>The team must outscore each rival by more than the margin, over the whole round.</source>
        <translation>La escudería debe superar a cada rival por más que el margen, en toda la ronda.</translation>
    </message>
    <message>
        <source>The next round does not decide the teams&apos; title.</source>
        <translation>La próxima ronda no decide el título de escuderías.</translation>
    </message>
    <message>
        <source>Where teams drop results, no one margin decides their title.</source>
        <translation>Si las escuderías descartan resultados, no hay un único margen que decida su título.</translation>
    </message>
    <message>
        <source>Title in the next race</source>
        <translation>El título en la próxima carrera</translation>
    </message>
    <message>
        <source>Teams&apos; title in the next round</source>
        <translation>El título de escuderías en la próxima ronda</translation>
    </message>
    <message>
        <source>The exam&apos;s invented season</source>
        <translation>La temporada inventada del examen</translation>
    </message>
    <message>
        <source>Ahead, when both raced</source>
        <translation>Por delante, con ambos en carrera</translation>
    </message>
    <message>
        <source>Best finish</source>
        <translation>Mejor puesto</translation>
    </message>
    <message>
        <source>Retirements</source>
        <translation>Abandonos</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Poles</translation>
    </message>
    <message>
        <source>Fastest laps</source>
        <translation>Vueltas rápidas</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message numerus="yes">
        <source>This replaces the order, and leaves out %n driver(s) who had a result. Undo brings it back.</source>
        <translation>
            <numerusform>Esto sustituye el orden, y deja fuera a %n piloto que tenía resultado. Deshacer lo recupera.</numerusform>
            <numerusform>Esto sustituye el orden, y deja fuera a %n pilotos que tenían resultado. Deshacer lo recupera.</numerusform>
        </translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it like 45:39.054, +3.21 or +1 lap.</source>
        <translation>«%1» no es un tiempo. Escríbelo como 45:39.054, +3.21 o +1 vuelta.</translation>
    </message>
    <message>
        <source>The times do not say whether the penalty puts %1 behind %2. Type their gaps to the winner under Time, in seconds.</source>
        <translation>Los tiempos no dicen si la sanción deja a %1 detrás de %2. Escribe en Tiempo sus diferencias con el ganador, en segundos.</translation>
    </message>
    <message>
        <source>%1 finished behind %2, but has a smaller gap. For a time penalty, each gap must be to the winner.</source>
        <translation>%1 terminó detrás de %2, pero su diferencia es menor. Para una sanción de tiempo, cada diferencia debe ser con el ganador.</translation>
    </message>
    <message>
        <source>+%1 s</source>
        <translation>+%1 s</translation>
    </message>
    <message numerus="yes">
        <source>%n place(s) down</source>
        <translation>
            <numerusform>pierde %n puesto</numerusform>
            <numerusform>pierde %n puestos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 points added</source>
        <translation>%1 puntos añadidos</translation>
    </message>
    <message>
        <source>%1-point penalty</source>
        <translation>sanción de %1 pts.</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>exclusión</translation>
    </message>
    <message>
        <source>not ranked</source>
        <translation>sin clasificar</translation>
    </message>
    <message>
        <source>earlier points forfeited</source>
        <translation>pierde los puntos anteriores</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>sin puntos</translation>
    </message>
    <message>
        <source>pending until the season&apos;s end: %1</source>
        <translation>pendiente hasta el final de la temporada: %1</translation>
    </message>
    <message>
        <source>pending: %1</source>
        <translation>pendiente: %1</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>Sanción de tiempo</translation>
    </message>
    <message>
        <source>Drop of places</source>
        <translation>Pérdida de puestos</translation>
    </message>
    <message>
        <source>Did not finish (DNF)</source>
        <translation>No terminó (DNF)</translation>
    </message>
    <message>
        <source>Disqualified (DSQ)</source>
        <translation>Descalificación (DSQ)</translation>
    </message>
    <message>
        <source>penalties on one result</source>
        <translation>sanciones en un resultado</translation>
    </message>
    <message>
        <source>By system</source>
        <translation>Por sistema</translation>
    </message>
    <message>
        <source>Places gained under this points system, against the season&apos;s own.</source>
        <translation>Puestos ganados con este sistema de puntos, frente al propio de la temporada.</translation>
    </message>
    <message>
        <source>+/−</source>
        <translation>+/−</translation>
    </message>
    <message>
        <source>Places gained since the round before.</source>
        <translation>Puestos ganados desde la ronda anterior.</translation>
    </message>
    <message>
        <source>Points behind the leader.</source>
        <translation>Puntos por detrás del líder.</translation>
    </message>
    <message>
        <source>Each that the driver has raced for, in order.</source>
        <translation>Todas en las que ha corrido, por orden.</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observaciones</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Sanciones</translation>
    </message>
    <message>
        <source>Champion with</source>
        <translation>Campeón con</translation>
    </message>
    <message>
        <source>The driver&apos;s place in the next race.</source>
        <translation>El puesto del piloto en la próxima carrera.</translation>
    </message>
    <message>
        <source>Rival at best</source>
        <translation>Mejor puesto del rival</translation>
    </message>
    <message>
        <source>The best place that the rival may take.</source>
        <translation>El mejor puesto que puede lograr el rival.</translation>
    </message>
    <message>
        <source>“%1” is not a car number, which has no sign.</source>
        <translation>«%1» no es un dorsal, que no lleva signo.</translation>
    </message>
    <message>
        <source>FL</source>
        <translation>VR</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s), ready for a chat.</source>
        <translation>
            <numerusform>%n carácter, listo para un chat.</numerusform>
            <numerusform>%n caracteres, listos para un chat.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 keeps the same place.</source>
        <translation>%1 conserva su puesto.</translation>
    </message>
    <message>
        <source>%1 goes from %2 to %3.</source>
        <translation>%1 pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Round %1, race result</source>
        <translation>Ronda %1, resultado de la carrera</translation>
    </message>
    <message>
        <source>After round %1, %2</source>
        <translation>Tras la ronda %1, %2</translation>
    </message>
    <message>
        <source>Results in brackets are dropped.</source>
        <translation>Los resultados entre paréntesis se descartan.</translation>
    </message>
    <message>
        <source>The points leave out dropped results.</source>
        <translation>Los puntos no incluyen los resultados descartados.</translation>
    </message>
    <message>
        <source>Pole pays points, but nobody is marked as having it.</source>
        <translation>La pole da puntos, pero nadie figura con ella.</translation>
    </message>
    <message>
        <source>This holds even if the rival takes: %1.</source>
        <translation>Vale aunque el rival se lleve: %1.</translation>
    </message>
    <message>
        <source>%1 is already teams&apos; champion.</source>
        <translation>%1 ya ha ganado el título de escuderías.</translation>
    </message>
    <message>
        <source>At exactly that margin the teams could end level, and the tie-break would decide.</source>
        <translation>Con ese margen exacto las escuderías podrían acabar igualadas, y decidiría el desempate.</translation>
    </message>
    <message>
        <source>Starting place</source>
        <translation>Puesto de salida</translation>
    </message>
    <message>
        <source>The shop does not sell %1.</source>
        <translation>La tienda no vende %1.</translation>
    </message>
    <message>
        <source>Lane %1: %2</source>
        <translation>Carril %1: %2</translation>
    </message>
    <message>
        <source>The garden is %1 sun over the budget.</source>
        <translation>El jardín se pasa del presupuesto en %1 soles.</translation>
    </message>
    <message>
        <source>Won with %1 sun. It can be done with %2.</source>
        <translation>Ganado con %1 soles. Se puede lograr con %2.</translation>
    </message>
    <message>
        <source>Won with %1 sun. Nothing cheaper can win.</source>
        <translation>Ganado con %1 soles. Es imposible ganar con menos.</translation>
    </message>
    <message>
        <source>Won with %1 sun. The solver found nothing cheaper.</source>
        <translation>Ganado con %1 soles. La búsqueda no halló nada más barato.</translation>
    </message>
    <message>
        <source>The solver finds no defence of lane %1.</source>
        <translation>La búsqueda no halla defensa para el carril %1.</translation>
    </message>
    <message>
        <source>Lane %1 has more plants than it needs.</source>
        <translation>Al carril %1 le sobran plantas.</translation>
    </message>
    <message>
        <source>In lane %1, put %2 nearest the street.</source>
        <translation>En el carril %1, pon %2 lo más cerca posible de la calle.</translation>
    </message>
    <message>
        <source>In lane %1, make %2 plant number %3, counting from the street.</source>
        <translation>En el carril %1, pon %2 como planta número %3, contando desde la calle.</translation>
    </message>
    <message>
        <source>A puzzle needs zombies. Drag some onto the street.</source>
        <translation>Un reto necesita zombis. Arrastra alguno a la calle.</translation>
    </message>
    <message>
        <source>The cheapest defence costs %1, so a budget of %2 cannot win.</source>
        <translation>La defensa más barata cuesta %1, así que con %2 de presupuesto no se puede ganar.</translation>
    </message>
    <message>
        <source>First shots</source>
        <translation>Primeros disparos</translation>
    </message>
    <message>
        <source>Each round, the zombie loses the plant&apos;s power, and the plant loses the zombie&apos;s bites.</source>
        <translation>En cada ronda, el zombi pierde la potencia de la planta, y la planta pierde los mordiscos del zombi.</translation>
    </message>
    <message>
        <source>Small and many</source>
        <translation>Muchas y pequeñas</translation>
    </message>
    <message>
        <source>A plant still fires in the round in which it falls.</source>
        <translation>Una planta dispara también en la ronda en la que cae.</translation>
    </message>
    <message>
        <source>Short of room</source>
        <translation>Falta sitio</translation>
    </message>
    <message>
        <source>Cheap plants are the best value, until the tiles run out.</source>
        <translation>Las plantas baratas rinden más, hasta que se acaban las casillas.</translation>
    </message>
    <message>
        <source>Who goes first</source>
        <translation>Quién va delante</translation>
    </message>
    <message>
        <source>Only the plant nearest the street fights. A tough one lasts longest against weak bites.</source>
        <translation>Solo lucha la planta más cercana a la calle. Una con aguante dura más ante mordiscos flojos.</translation>
    </message>
    <message>
        <source>One purse</source>
        <translation>Una sola bolsa</translation>
    </message>
    <message>
        <source>The lanes share the budget. Spend it where the horde is worst.</source>
        <translation>Los carriles comparten el presupuesto. Gástalo donde la horda sea peor.</translation>
    </message>
    <message>
        <source>The pool</source>
        <translation>La piscina</translation>
    </message>
    <message>
        <source>Water plants swim free. A land plant needs a lily pad, for 30 more.</source>
        <translation>Las plantas de agua flotan gratis. Una de tierra necesita un nenúfar, por 30 más.</translation>
    </message>
    <message>
        <source>The roof</source>
        <translation>El techo</translation>
    </message>
    <message>
        <source>Every plant needs a pot, for 30 more, so one good plant may beat many cheap ones.</source>
        <translation>Cada planta necesita una maceta, por 30 más, así que una buena puede salir mejor que muchas baratas.</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>Only a cactus hurts a balloon, and it must be in front when the balloon comes.</source>
        <translation>Solo el cactus daña a un globo, y debe estar delante cuando llegue.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Todas a una</translation>
    </message>
    <message>
        <source>When every plant fires, a wall buys them time.</source>
        <translation>Cuando todas disparan, un muro les da tiempo.</translation>
    </message>
    <message>
        <source>The whole garden</source>
        <translation>El jardín entero</translation>
    </message>
    <message>
        <source>Land, pool and roof, with the whole shop and no sun to spare.</source>
        <translation>Tierra, piscina y techo, con toda la tienda y ni un sol de sobra.</translation>
    </message>
    <message>
        <source>%1, with plants for %2 sun</source>
        <translation>%1, con plantas por %2 soles</translation>
    </message>
    <message>
        <source>Puzzle %1: %2</source>
        <translation>Reto %1: %2</translation>
    </message>
    <message>
        <source>%1 is seeded.</source>
        <translation>Una semilla arraiga en %1.</translation>
    </message>
    <message>
        <source>%1 is shielded by a wall.</source>
        <translation>%1 se protege con un muro.</translation>
    </message>
    <message>
        <source>%1&apos;s stats are guarded by mist.</source>
        <translation>La neblina protege los atributos de %1.</translation>
    </message>
    <message>
        <source>Three stars will take %1 sun, with: %2. To rule a plant out, take it off sale in the Catalogue. The puzzle starts with nothing planted.</source>
        <translation>Las tres estrellas se lograrán con %1 soles, usando: %2. Para excluir una planta, retírala de la venta en el Catálogo. El reto empieza con el jardín vacío.</translation>
    </message>
    <message>
        <source>Replace a scenario, or a kit&apos;s edited files, that the output would land on.</source>
        <translation>Reemplaza el escenario, o los archivos editados de un kit, sobre los que caería la salida.</translation>
    </message>
    <message>
        <source>To replace it, add --force.</source>
        <translation>Para reemplazarlo, añade --force.</translation>
    </message>
    <message>
        <source>This is not as a kit wrote it, and may hold somebody&apos;s work. Nothing was changed.</source>
        <translation>Esto no está como lo escribió un kit, y puede contener el trabajo de alguien. No se cambió nada.</translation>
    </message>
    <message>
        <source>Writing here would destroy “%1”, which is open. Choose another name. Nothing was changed.</source>
        <translation>Escribir aquí destruiría «%1», que está abierto. Elige otro nombre. No se cambió nada.</translation>
    </message>
    <message>
        <source>Writing here would destroy a scenario. Choose another name. Nothing was changed.</source>
        <translation>Escribir aquí destruiría un escenario. Elige otro nombre. No se cambió nada.</translation>
    </message>
    <message>
        <source>Six against six</source>
        <translation>Seis contra seis</translation>
    </message>
    <message>
        <source>The exercise&apos;s duel</source>
        <translation>El duelo del ejercicio</translation>
    </message>
    <message>
        <source>Two starters</source>
        <translation>Dos iniciales</translation>
    </message>
    <message>
        <source>Level 100, against a smart rival</source>
        <translation>Nivel 100, contra un rival astuto</translation>
    </message>
    <message>
        <source>An invented club league</source>
        <translation>Una liga de club inventada</translation>
    </message>
    <message>
        <source>One lane to save</source>
        <translation>Un carril por salvar</translation>
    </message>
    <message>
        <source>Four lanes against the legion</source>
        <translation>Cuatro carriles contra la legión</translation>
    </message>
    <message>
        <source>One mushroom against one giant</source>
        <translation>Una seta contra un gigante</translation>
    </message>
    <message>
        <source>The solver has nothing to add. Start the attack.</source>
        <translation>No hay nada que añadir. Empieza el ataque.</translation>
    </message>
    <message>
        <source>Walled in by bricks</source>
        <translation>Encerrado entre ladrillos</translation>
    </message>
    <message>
        <source>no bomb</source>
        <translation>cero bombas</translation>
    </message>
    <message>
        <source>Can be won in %1, and no fewer, with %2.</source>
        <translation>Se puede ganar en %1, y no en menos, con %2.</translation>
    </message>
    <message>
        <source>Can be won in %1, or perhaps fewer, with %2.</source>
        <translation>Se puede ganar en %1, o quizá en menos, con %2.</translation>
    </message>
    <message>
        <source>With no rounds left to run, the title goes to %1, on %2 points.</source>
        <translation>Sin rondas por correr, el título es de %1, con %2 puntos.</translation>
    </message>
    <message>
        <source>After round %1 of %2 the title is open: %3 can still win it.</source>
        <translation>Tras la ronda %1 de %2 el título sigue abierto: aún pueden ganarlo %3.</translation>
    </message>
    <message>
        <source>After round %1 of %2, only %3 can still win the title.</source>
        <translation>Tras la ronda %1 de %2, solo %3 puede ganar el título.</translation>
    </message>
    <message>
        <source>After round %1 of %2 the title is open: %3 drivers can still win it.</source>
        <translation>Tras la ronda %1 de %2 el título sigue abierto: aún pueden ganarlo %3 pilotos.</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>And %1 more rows.</source>
        <translation>Y %1 filas más.</translation>
    </message>
    <message>
        <source>Start the attack to see how it ends.</source>
        <translation>Empieza el ataque para ver cómo termina.</translation>
    </message>
    <message>
        <source>Every lane holds, but the plants cost %1 sun more than the budget.</source>
        <translation>Todos los carriles resisten, pero las plantas superan el presupuesto en %1 soles.</translation>
    </message>
    <message>
        <source>The garden is defended: every lane holds, for %1 sun.</source>
        <translation>El jardín está defendido: todos los carriles resisten, con %1 soles.</translation>
    </message>
    <message>
        <source>Lanes that do not hold: %1 of %2, starting with lane %3.</source>
        <translation>Carriles que no resisten: %1 de %2, empezando por el carril %3.</translation>
    </message>
    <message>
        <source>Only lane %1 falls: drag a plant onto it to save the garden.</source>
        <translation>Solo cae el carril %1: arrastra una planta hasta él para salvar el jardín.</translation>
    </message>
    <message>
        <source>%1 of %2 spent</source>
        <translation>%1 de %2 gastados</translation>
    </message>
    <message>
        <source>Hold every lane with %1 sun: drag plants onto the lawn, then start the attack.</source>
        <translation>Defiende todos los carriles con %1 soles: arrastra plantas al jardín y empieza el ataque.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>Press an arrow key to begin.</source>
        <translation>Pulsa una flecha para empezar.</translation>
    </message>
    <message>
        <source>Rows: %1, filtered from %2.</source>
        <translation>Filas: %1, filtradas de %2.</translation>
    </message>
    <message>
        <source>Rows: %1.</source>
        <translation>Filas: %1.</translation>
    </message>
    <message>
        <source>Your Pokémon %1</source>
        <translation>Tu Pokémon %1</translation>
    </message>
    <message>
        <source>The rival&apos;s Pokémon %1</source>
        <translation>Pokémon rival %1</translation>
    </message>
    <message>
        <source>The season&apos;s name</source>
        <translation>El nombre de la temporada</translation>
    </message>
    <message>
        <source>Points system</source>
        <translation>Sistema de puntos</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>Piloto %1</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Escudería %1</translation>
    </message>
    <message>
        <source>Ruling %1</source>
        <translation>Resolución %1</translation>
    </message>
    <message>
        <source>Aliases</source>
        <translation>Alias</translation>
    </message>
    <message>
        <source>%1: “%2” is too long. It has %3 characters, and the limit is %4.</source>
        <translation>%1: «%2» es demasiado largo. Tiene %3 caracteres, y el límite es %4.</translation>
    </message>
    <message>
        <source>Reading was cancelled.</source>
        <translation>Se canceló la lectura.</translation>
    </message>
    <message>
        <source>cells in a table</source>
        <translation>celdas en una tabla</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Carril %1</translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation>Consulta %1</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Three against three</source>
        <translation>Tres contra tres</translation>
    </message>
    <message>
        <source>Peashooter</source>
        <translation>Guisantera</translation>
    </message>
    <message>
        <source>Repeater</source>
        <translation>Repetidora</translation>
    </message>
    <message>
        <source>Threepeater</source>
        <translation>Tripitidora</translation>
    </message>
    <message>
        <source>Sunflower</source>
        <translation>Girasol</translation>
    </message>
    <message>
        <source>Nut</source>
        <translation>Nuez</translation>
    </message>
    <message>
        <source>Puff-shroom</source>
        <translation>Seta menuda</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Tangle kelp</source>
        <translation>Alga</translation>
    </message>
    <message>
        <source>Sea-shroom</source>
        <translation>Seta marina</translation>
    </message>
    <message>
        <source>Balloonist</source>
        <translation>Con globo</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Lector</translation>
    </message>
    <message>
        <source>Gargantuar</source>
        <translation>Gigante</translation>
    </message>
    <message>
        <source>Flag bearer</source>
        <translation>Abanderado</translation>
    </message>
    <message>
        <source>Footballer</source>
        <translation>Deportista</translation>
    </message>
    <message>
        <source>Dolphin rider</source>
        <translation>Con delfín</translation>
    </message>
    <message>
        <source>Snorkeller</source>
        <translation>Buzo</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>This text is not Unicode. Which encoding gives the right accents?</source>
        <translation>Este texto no es Unicode. ¿Con qué codificación salen bien los acentos?</translation>
    </message>
    <message>
        <source>Hidden sheets were passed over: %1.</source>
        <translation>Se pasaron por alto las hojas ocultas: %1.</translation>
    </message>
    <message>
        <source>Several of its sheets can be read: %1.</source>
        <translation>Varias de sus hojas se pueden leer: %1.</translation>
    </message>
    <message>
        <source>This line says %1 rows of %2 cells, but there are %3 rows, and the first has %4.</source>
        <translation>Esta línea dice %1 filas de %2 casillas, pero hay %3 filas, y la primera tiene %4.</translation>
    </message>
    <message>
        <source>The text from here on is not part of the level.</source>
        <translation>El texto a partir de aquí no forma parte del nivel.</translation>
    </message>
    <message>
        <source>Enemies and items are left out, and their cells are floor: %1.</source>
        <translation>Los enemigos y los objetos quedan fuera, y sus casillas son suelo: %1.</translation>
    </message>
    <message>
        <source>a level of #, *, p and x</source>
        <translation>un nivel de #, *, p y x</translation>
    </message>
    <message>
        <source>It holds several boards: %1.</source>
        <translation>Contiene varios tableros: %1.</translation>
    </message>
    <message>
        <source>The file does not say what these tiles are: %1.</source>
        <translation>El archivo no dice qué son estas piezas: %1.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Piezas</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>It has several starts, and a level has one.</source>
        <translation>Tiene varios inicios, y un nivel tiene uno.</translation>
    </message>
    <message>
        <source>It has several exits, and a level has one.</source>
        <translation>Tiene varias salidas, y un nivel tiene una.</translation>
    </message>
    <message>
        <source>All that are in sight</source>
        <translation>Todas las visibles</translation>
    </message>
    <message>
        <source>All its tile layers are hidden.</source>
        <translation>Todas sus capas de piezas están ocultas.</translation>
    </message>
    <message>
        <source>Hidden layers are left out: %1.</source>
        <translation>Las capas ocultas quedan fuera: %1.</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>celdas</translation>
    </message>
    <message>
        <source>These tilesets are not where the map says, so their tiles have no types: %1.</source>
        <translation>Estos conjuntos de piezas no están donde dice el mapa, así que sus piezas no tienen tipo: %1.</translation>
    </message>
    <message>
        <source>The objects made from these templates are left out: %1.</source>
        <translation>Quedan fuera los objetos hechos con estas plantillas: %1.</translation>
    </message>
    <message>
        <source>These templates are not where the map says, so it is not known what their objects are: %1.</source>
        <translation>Estas plantillas no están donde dice el mapa, así que no se sabe qué son sus objetos: %1.</translation>
    </message>
    <message>
        <source>Their objects</source>
        <translation>Sus objetos</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>Dejarlos fuera</translation>
    </message>
    <message>
        <source>Hidden objects are left out: %1.</source>
        <translation>Los objetos ocultos quedan fuera: %1.</translation>
    </message>
    <message>
        <source>Objects that a level has no place for are left out: %1.</source>
        <translation>Quedan fuera los objetos que no tienen sitio en un nivel: %1.</translation>
    </message>
    <message>
        <source>This season has no classes.</source>
        <translation>Esta temporada no tiene categorías.</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Líderes</translation>
    </message>
    <message>
        <source>Stewards&apos; log</source>
        <translation>Registro de los comisarios</translation>
    </message>
    <message>
        <source>sessions in one round</source>
        <translation>sesiones en una ronda</translation>
    </message>
    <message>
        <source>it has points of its own, %1</source>
        <translation>tiene sus propios puntos, %1</translation>
    </message>
    <message>
        <source>%1 is not in the new results, so their penalties in this session are gone.</source>
        <translation>%1 no está en los resultados nuevos, así que sus sanciones de esta sesión desaparecen.</translation>
    </message>
    <message numerus="yes">
        <source>The order is taken as it was on the road, and the stewards&apos; %n decision(s) (is|are) applied to it again.</source>
        <translation>
            <numerusform>El orden se toma como el de la pista, y se le vuelve a aplicar %n decisión de los comisarios.</numerusform>
            <numerusform>El orden se toma como el de la pista, y se le vuelven a aplicar las %n decisiones de los comisarios.</numerusform>
        </translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>%1 has no class, so this result is in no class&apos;s standings.</source>
        <translation>%1 no tiene categoría, así que este resultado no cuenta en la clasificación de ninguna.</translation>
    </message>
    <message>
        <source>Team only</source>
        <translation>Solo la escudería</translation>
    </message>
    <message>
        <source>Qualifying</source>
        <translation>Clasificatoria</translation>
    </message>
    <message>
        <source>A round has either “sessions”, or “race” and “sprint”.</source>
        <translation>Una ronda tiene «sessions», o bien «race» y «sprint».</translation>
    </message>
    <message>
        <source>A round needs a race.</source>
        <translation>Una ronda necesita una carrera.</translation>
    </message>
    <message>
        <source>on other points</source>
        <translation>con otros puntos</translation>
    </message>
    <message>
        <source>on the exam&apos;s points</source>
        <translation>con los puntos del examen</translation>
    </message>
    <message>
        <source>on %1&apos;s points</source>
        <translation>con los puntos de %1</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Supuesto: %1</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>overturned: %1</source>
        <translation>anulada: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n licence point(s), %1 in all</source>
        <translation>
            <numerusform>%n punto de licencia, %1 en total</numerusform>
            <numerusform>%n puntos de licencia, %1 en total</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1, %2</source>
        <translation>Ronda %1, %2</translation>
    </message>
    <message>
        <source>%1 is champion by finishing ahead of %2, or if neither scores.</source>
        <translation>%1 gana el título si termina delante de %2, o si ninguno puntúa.</translation>
    </message>
    <message>
        <source>%1 is champion by finishing ahead of %2, in P%3 or better.</source>
        <translation>%1 gana el título si termina delante de %2, en P%3 o mejor.</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Líder</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Segundo</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>Vigente</translation>
    </message>
    <message>
        <source>Overturned</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>The stewards have decided nothing yet.</source>
        <translation>Los comisarios aún no han decidido nada.</translation>
    </message>
    <message>
        <source>Of the title, by simulating the sessions that are left.</source>
        <translation>De ganar el título, simulando las sesiones que quedan.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Decisión</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Licence points</source>
        <translation>Puntos de licencia</translation>
    </message>
    <message>
        <source>On the licence</source>
        <translation>En la licencia</translation>
    </message>
    <message>
        <source>The licence points that stand, up to this decision.</source>
        <translation>Los puntos de licencia vigentes, hasta esta decisión.</translation>
    </message>
    <message>
        <source>%1 must make up %2 points on %3.</source>
        <translation>%1 tiene que descontarle %2 puntos a %3.</translation>
    </message>
    <message>
        <source>Winning every race left is not, by itself, enough for anybody.</source>
        <translation>A nadie le basta con ganar todas las carreras que quedan.</translation>
    </message>
    <message>
        <source>Winning every race left is enough for any of them.</source>
        <translation>A cualquiera de ellos le basta con ganar todas las carreras que quedan.</translation>
    </message>
    <message>
        <source>Winning every race left is enough for: %1. The others need help.</source>
        <translation>Ganar todas las carreras que quedan le basta a: %1. Los demás necesitan ayuda.</translation>
    </message>
    <message>
        <source>The earliest that it can be settled: %1.</source>
        <translation>Lo más pronto que puede decidirse: %1.</translation>
    </message>
    <message>
        <source>outscoring %1</source>
        <translation>suma más que %1</translation>
    </message>
    <message>
        <source>outscoring %1 by more than %2</source>
        <translation>le saca a %1 más de %2</translation>
    </message>
    <message>
        <source>losing fewer than %1 points to %2</source>
        <translation>pierde menos de %1 puntos con %2</translation>
    </message>
    <message>
        <source>%1 is champion in this round by %2.</source>
        <translation>%1 gana el título en esta ronda si %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n race(s) left. Next: %1</source>
        <translation>
            <numerusform>Queda %n carrera. Próxima: %1</numerusform>
            <numerusform>Quedan %n carreras. Próxima: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Chances are from %1 simulated endings, in which drivers finish as they have so far, and all retire equally often.</source>
        <translation>Las probabilidades salen de %1 finales simulados, en los que cada piloto termina como hasta ahora y todos abandonan con igual frecuencia.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n round(s).</source>
        <translation>
            <numerusform>Se añadió %n ronda.</numerusform>
            <numerusform>Se añadieron %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1: de %2 a %3</translation>
    </message>
    <message>
        <source>P%1, %2</source>
        <translation>P%1, %2</translation>
    </message>
    <message>
        <source>Real</source>
        <translation>Real</translation>
    </message>
    <message>
        <source>The place and the points in the real season.</source>
        <translation>El puesto y los puntos en la temporada real.</translation>
    </message>
    <message>
        <source>Choose with %1…, from: %2. For none of these, end at the =.</source>
        <translation>Elige con %1…, entre: %2. Para ninguna de estas, termina en el =.</translation>
    </message>
    <message>
        <source>Several go by one name, and the file does not say who “%1” is.</source>
        <translation>Varios usan el mismo nombre, y el archivo no dice quién es «%1».</translation>
    </message>
    <message>
        <source>“%1” is not in the season. Is it “%2”?</source>
        <translation>«%1» no está en la temporada. ¿Es «%2»?</translation>
    </message>
    <message>
        <source>This was not read: “%1”.</source>
        <translation>Esto no se leyó: «%1».</translation>
    </message>
    <message>
        <source>a calendar, a round a line</source>
        <translation>un calendario, con una ronda por línea</translation>
    </message>
    <message>
        <source>These columns do not look like races, and would not count: %1.</source>
        <translation>Estas columnas no parecen carreras, y no contarían: %1.</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Carreras</translation>
    </message>
    <message>
        <source>“%1” and “%2” never race together. Are they one driver?</source>
        <translation>«%1» y «%2» nunca corren juntos. ¿Son el mismo piloto?</translation>
    </message>
    <message>
        <source>Another driver</source>
        <translation>Otro piloto</translation>
    </message>
    <message>
        <source>The season has none of these names. Is this a finishing order, a roster or a calendar?</source>
        <translation>La temporada no tiene ninguno de estos nombres. ¿Es un orden de llegada, una lista de pilotos o un calendario?</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>These rounds have results already. Are these their sprints, or their races again?</source>
        <translation>Estas rondas ya tienen resultados. ¿Son estos sus sprints, o de nuevo sus carreras?</translation>
    </message>
    <message>
        <source>This session is of type “%1”, and only a race or a qualifying counts.</source>
        <translation>Esta sesión es de tipo «%1», y solo cuentan las carreras y las clasificaciones.</translation>
    </message>
    <message>
        <source>The same race: leave it out</source>
        <translation>La misma carrera: dejarla fuera</translation>
    </message>
    <message>
        <source>Another race: add it</source>
        <translation>Otra carrera: añadirla</translation>
    </message>
    <message>
        <source>These results equal those of %1.</source>
        <translation>Estos resultados son iguales a los de %1.</translation>
    </message>
    <message>
        <source>This is</source>
        <translation>Esto es</translation>
    </message>
    <message>
        <source>The incidents from here on are left out. The results already allow for them.</source>
        <translation>Los incidentes a partir de aquí quedan fuera. Los resultados ya los tienen en cuenta.</translation>
    </message>
    <message>
        <source>This is a team event, so each team is an entry, and its drivers&apos; own rows are left out.</source>
        <translation>Es una prueba por equipos, así que cada equipo es un participante, y las filas de sus pilotos quedan fuera.</translation>
    </message>
    <message>
        <source>iRacing&apos;s event result</source>
        <translation>el resultado de un evento de iRacing</translation>
    </message>
    <message>
        <source>rFactor 2&apos;s or Le Mans Ultimate&apos;s XML</source>
        <translation>el XML de rFactor 2 o Le Mans Ultimate</translation>
    </message>
    <message>
        <source>Its crew, as one entry</source>
        <translation>Su tripulación, como un participante</translation>
    </message>
    <message>
        <source>The driver who finished</source>
        <translation>El piloto que terminó</translation>
    </message>
    <message>
        <source>Some cars had several drivers. Who gets a car&apos;s points?</source>
        <translation>Algunos autos tuvieron varios pilotos. ¿Quién recibe los puntos de un auto?</translation>
    </message>
    <message>
        <source>A car scores for</source>
        <translation>Un auto puntúa para</translation>
    </message>
    <message>
        <source>These drivers joined more than once, and only their best result counts: %1.</source>
        <translation>Estos pilotos entraron más de una vez, y solo cuenta su mejor resultado: %1.</translation>
    </message>
    <message>
        <source>To be classified</source>
        <translation>Para clasificarse</translation>
    </message>
    <message>
        <source>Any lap will do</source>
        <translation>Basta una vuelta</translation>
    </message>
    <message>
        <source>%1% of the winner&apos;s laps</source>
        <translation>El %1 % de las vueltas del ganador</translation>
    </message>
    <message>
        <source>%1 ran %2 of the winner&apos;s %3 laps, and the file does not say who is classified. The season will keep your rule.</source>
        <translation>%1 dio %2 de las %3 vueltas del ganador, y el archivo no dice quién se clasifica. La temporada guardará tu regla.</translation>
    </message>
    <message>
        <source>Practice does not count, and is left out: %1.</source>
        <translation>Los entrenamientos no cuentan, y quedan fuera: %1.</translation>
    </message>
    <message>
        <source>Read as the other files&apos; sprints, going by its name or its points.</source>
        <translation>Leído como los sprints de los otros archivos, por su nombre o sus puntos.</translation>
    </message>
    <message>
        <source>Already in the times and the order</source>
        <translation>Ya incluidas en los tiempos y el orden</translation>
    </message>
    <message>
        <source>Seconds, to be added</source>
        <translation>Segundos que hay que sumar</translation>
    </message>
    <message>
        <source>Points, to be taken off</source>
        <translation>Puntos que hay que restar</translation>
    </message>
    <message>
        <source>Do the times and the order already include these penalties?</source>
        <translation>¿Los tiempos y el orden ya incluyen estas sanciones?</translation>
    </message>
    <message>
        <source>The penalties are</source>
        <translation>Las sanciones son</translation>
    </message>
    <message>
        <source>Laps</source>
        <translation>Vueltas</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Sanción</translation>
    </message>
    <message>
        <source>%1 is sure of the title by ending on more than %2 points.</source>
        <translation>%1 asegura el título si termina con más de %2 puntos.</translation>
    </message>
    <message>
        <source>%1 is sure of the title by ending on %2 points.</source>
        <translation>%1 asegura el título si termina con %2 puntos.</translation>
    </message>
    <message>
        <source>Is the column “%1” meant as “%2”?</source>
        <translation>¿La columna «%1» quiere decir «%2»?</translation>
    </message>
    <message>
        <source>Without the rest of F1DB&apos;s release, sprints and the rounds still to run may be missing.</source>
        <translation>Sin el resto de la publicación de F1DB, pueden faltar los sprints y las rondas por correr.</translation>
    </message>
    <message>
        <source>Who can win depends on how many rounds are left. Add them, and then say that the calendar is whole.</source>
        <translation>Quién puede ganar depende de cuántas rondas faltan. Añádelas y, después, indica que el calendario está completo.</translation>
    </message>
    <message>
        <source>The title is not settled, so these are the leaders.</source>
        <translation>El título no está decidido, así que estos son los líderes.</translation>
    </message>
    <message>
        <source>After round %1, the lead is with %2, on %3 points.</source>
        <translation>Tras la ronda %1, lidera %2, con %3 puntos.</translation>
    </message>
    <message>
        <source>This takes round %1 to be the last.</source>
        <translation>Se supone que la ronda %1 es la última.</translation>
    </message>
    <message>
        <source>A solution whose answers check expects, in place of the sheet&apos;s.</source>
        <translation>Una solución cuyas respuestas espera check, en lugar de las del enunciado.</translation>
    </message>
    <message>
        <source>More calls for check, one a line, which the model answers.</source>
        <translation>Más llamadas para check, una por línea, que responde el modelo.</translation>
    </message>
    <message>
        <source>The top grade in check&apos;s table marks.</source>
        <translation>La nota máxima en la tabla marks de check.</translation>
    </message>
    <message>
        <source>Calls need a model solution to answer them.</source>
        <translation>Las llamadas necesitan una solución modelo que las responda.</translation>
    </message>
    <message>
        <source>More damage than from an attacker of a tenth of the level</source>
        <translation>Más daño que de un atacante con la décima parte del nivel</translation>
    </message>
    <message>
        <source>The same damage as against a defender of a low level</source>
        <translation>El mismo daño que contra un defensor de nivel bajo</translation>
    </message>
    <message>
        <source>Put the Pokémon in pokemons.py, danho_ataque in juego.py, and the battle in main.py. Add any other functions that help.</source>
        <translation>Pon los Pokémon en pokemons.py, danho_ataque en juego.py y el combate en main.py. Añade las demás funciones que te ayuden.</translation>
    </message>
    <message>
        <source>Give each function a contract: what it takes, and what it gives. That is a fifth of each question&apos;s points.</source>
        <translation>Escribe el contrato de cada función: qué recibe y qué da. Vale la quinta parte de los puntos de cada pregunta.</translation>
    </message>
    <message>
        <source>A call must start with the name of the function that it tests.</source>
        <translation>Una llamada debe empezar por el nombre de la función que prueba.</translation>
    </message>
    <message>
        <source>calls</source>
        <translation>llamadas</translation>
    </message>
    <message>
        <source>It holds several programs. Choose one as the model.</source>
        <translation>Contiene varios programas. Elige uno como modelo.</translation>
    </message>
    <message>
        <source>The model solution</source>
        <translation>La solución modelo</translation>
    </message>
    <message>
        <source>Several of its files define %1.</source>
        <translation>Varios de sus archivos definen %1.</translation>
    </message>
    <message>
        <source>It answers no case. If its types are not the sheet&apos;s, give calls for it.</source>
        <translation>No responde ningún caso. Si sus tipos no son los del enunciado, dale llamadas.</translation>
    </message>
    <message>
        <source>files</source>
        <translation>archivos</translation>
    </message>
    <message>
        <source>AppArmor blocks bubblewrap (%1). To allow it, write this line in /etc/apparmor.d/bwrap, and run sudo systemctl reload apparmor:
%2</source>
        <translation>AppArmor bloquea bubblewrap (%1). Para permitirlo, escribe esta línea en /etc/apparmor.d/bwrap y ejecuta sudo systemctl reload apparmor:
%2</translation>
    </message>
    <message>
        <source>This is not a notebook.</source>
        <translation>Esto no es un cuaderno.</translation>
    </message>
    <message>
        <source>students</source>
        <translation>estudiantes</translation>
    </message>
    <message>
        <source>It took more memory or processes than a program may.</source>
        <translation>Usó más memoria o procesos de los permitidos.</translation>
    </message>
    <message>
        <source>No program was handed in.</source>
        <translation>No se entregó ningún programa.</translation>
    </message>
    <message>
        <source>The model solution answers none of this item&apos;s cases.</source>
        <translation>La solución modelo no responde ningún caso de este punto.</translation>
    </message>
    <message>
        <source>No program was found, and these could not be read: %1. Mark them yourself, or ask for the source file.</source>
        <translation>No se encontró ningún programa, y estos no se pudieron leer: %1. Puntúalos tú o pide el código fuente.</translation>
    </message>
    <message>
        <source>Several files define it, with different results: %1. Remove the old ones and check again, or mark it yourself.</source>
        <translation>Varios archivos la definen, con resultados distintos: %1. Quita los antiguos y vuelve a corregir, o puntúala tú.</translation>
    </message>
    <message>
        <source>It takes other types than the sheet&apos;s, or in another order. Mark it yourself, or give a model solution and calls.
%1</source>
        <translation>Usa otros tipos que los del enunciado, o en otro orden. Puntúala tú, o da una solución modelo y llamadas.
%1</translation>
    </message>
    <message>
        <source>The call does not fit this program. Mark it yourself, or write the call without the names that the program lacks.
%1</source>
        <translation>La llamada no encaja con este programa. Puntúala tú, o escríbela sin los nombres que le faltan al programa.
%1</translation>
    </message>
    <message>
        <source>It needs a library or a file that is not here. Install or add that and check again, or mark it yourself.
%1</source>
        <translation>Necesita una biblioteca o un archivo que no está aquí. Instálalo o añádelo y vuelve a corregir, o puntúala tú.
%1</translation>
    </message>
    <message>
        <source>It opens a file that is not beside it. Put that there and check again, or mark it yourself.
%1</source>
        <translation>Abre un archivo que no está a su lado. Ponlo allí y vuelve a corregir, o puntúala tú.
%1</translation>
    </message>
    <message>
        <source>It seems to need Python 3.12 or later. Put a newer python3 first on the PATH and check again, or mark it yourself.
%1</source>
        <translation>Parece necesitar Python 3.12 o posterior. Pon un python3 más nuevo al principio del PATH y vuelve a corregir, o puntúala tú.
%1</translation>
    </message>
    <message>
        <source>It looks up %1, which the cases do not have. If the sheet allows that, mark it yourself.</source>
        <translation>Busca %1, que los casos no tienen. Si el enunciado lo permite, puntúala tú.</translation>
    </message>
    <message>
        <source>It keeps asking for input. Run it and mark it yourself.</source>
        <translation>No deja de pedir datos. Ejecútala y puntúala tú.</translation>
    </message>
    <message>
        <source>It was right as far as it got, but too slow to finish. Read it and mark it yourself.</source>
        <translation>Acertó hasta donde llegó, pero es demasiado lenta para terminar. Léela y puntúala tú.</translation>
    </message>
    <message>
        <source>It waits for something without working. Check again, or mark it yourself.</source>
        <translation>Espera algo sin trabajar. Vuelve a corregir, o puntúala tú.</translation>
    </message>
    <message>
        <source>The interpreter stopped without an answer. Check again, or mark it yourself.
%1</source>
        <translation>El intérprete se detuvo sin responder. Vuelve a corregir, o puntúala tú.
%1</translation>
    </message>
    <message>
        <source>Does not end</source>
        <translation>No termina</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Por revisar</translation>
    </message>
    <message>
        <source>It uses %1, which the sheet forbids here.</source>
        <translation>Usa %1, que el enunciado prohíbe aquí.</translation>
    </message>
    <message>
        <source>It uses %1, which the sheet forbids here, through %2.</source>
        <translation>Usa %1, que el enunciado prohíbe aquí, a través de %2.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Omitidos</translation>
    </message>
    <message>
        <source>Cases that the model solution could not answer.</source>
        <translation>Casos que la solución modelo no pudo responder.</translation>
    </message>
    <message>
        <source>It awaits your mark.</source>
        <translation>Espera tu puntuación.</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>entradas</translation>
    </message>
    <message>
        <source>not marked</source>
        <translation>sin puntuar</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Grade: %1 of %2</source>
        <translation>Nota: %1 de %2</translation>
    </message>
    <message>
        <source>The grade is still to come.</source>
        <translation>La nota está pendiente.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Empty while a mark is awaited.</source>
        <translation>Vacía mientras falte alguna puntuación.</translation>
    </message>
    <message>
        <source>Participant %1</source>
        <comment>Moodle</comment>
        <translation>Participante %1</translation>
    </message>
    <message>
        <source>Identifier</source>
        <comment>Moodle</comment>
        <translation>Identificador</translation>
    </message>
    <message>
        <source>Full name</source>
        <comment>Moodle</comment>
        <translation>Nombre completo</translation>
    </message>
    <message>
        <source>Grade</source>
        <comment>Moodle</comment>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>Maximum grade</source>
        <comment>Moodle</comment>
        <translation>Calificación máxima</translation>
    </message>
    <message>
        <source>Last modified (grade)</source>
        <comment>Moodle</comment>
        <translation>Última modificación (calificación)</translation>
    </message>
    <message>
        <source>Feedback comments</source>
        <comment>Moodle</comment>
        <translation>Comentarios de retroalimentación</translation>
    </message>
    <message>
        <source>Use each of these at least once: a list comprehension, recursion, a higher-order function, composition, pattern matching and partial application.</source>
        <translation>Usa al menos una vez cada uno de estos conceptos: listas por comprensión, recursividad, orden superior, composición, pattern matching y aplicación parcial.</translation>
    </message>
    <message>
        <source>These answers follow the sheet, which has no Reach or Volley. Build uses them.</source>
        <translation>Estas respuestas siguen el enunciado, que no tiene Alcance ni Ráfaga. Crear sí los usa.</translation>
    </message>
    <message>
        <source>It is when it has two or more plants, and no neighbours share a specialty. Do not use length, or anything else that counts them.</source>
        <translation>Lo es cuando tiene dos o más plantas y no hay vecinas con la misma especialidad. No uses length ni nada que las cuente.</translation>
    </message>
    <message>
        <source>Make each predicate invertible where you can: it should also find the arguments that a query leaves as variables.</source>
        <translation>Haz cada predicado inversible siempre que puedas: debe encontrar también los argumentos que la consulta deja como variables.</translation>
    </message>
    <message>
        <source>Class</source>
        <comment>of students</comment>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Nothing can be added to a class.</source>
        <translation>A una clase no se le puede añadir nada.</translation>
    </message>
    <message>
        <source>There is no such sheet for this class.</source>
        <translation>No existe ese enunciado para esta clase.</translation>
    </message>
    <message numerus="yes">
        <source>The model solution cannot answer %n more case(s).</source>
        <translation>
            <numerusform>La solución modelo no puede responder %n caso más.</numerusform>
            <numerusform>La solución modelo no puede responder %n casos más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n student(s)</source>
        <translation>
            <numerusform>%n estudiante</numerusform>
            <numerusform>%n estudiantes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, each with a grade.</source>
        <translation>%1, cada cual con su nota.</translation>
    </message>
    <message numerus="yes">
        <source>%1. %n (has|have) no grade until you mark each “?”.</source>
        <translation>
            <numerusform>%1. %n no tiene nota hasta que puntúes cada «?».</numerusform>
            <numerusform>%1. %n no tienen nota hasta que puntúes cada «?».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the %n feedback file(s) in this folder?</source>
        <translation>
            <numerusform>¿Reemplazar %n archivo de comentarios de esta carpeta?</numerusform>
            <numerusform>¿Reemplazar los %n archivos de comentarios de esta carpeta?</numerusform>
        </translation>
    </message>
    <message>
        <source>My program</source>
        <translation>Mi programa</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Objetivos</translation>
    </message>
    <message>
        <source>The beginner</source>
        <translation>El principiante</translation>
    </message>
    <message>
        <source>The gym leader</source>
        <translation>La líder de gimnasio</translation>
    </message>
    <message>
        <source>The veteran</source>
        <translation>El veterano</translation>
    </message>
    <message>
        <source>The expert</source>
        <translation>La experta</translation>
    </message>
    <message>
        <source>Pound</source>
        <comment>move</comment>
        <translation>Destructor</translation>
    </message>
    <message>
        <source>Karate Chop</source>
        <comment>move</comment>
        <translation>Golpe Kárate</translation>
    </message>
    <message>
        <source>Double Slap</source>
        <comment>move</comment>
        <translation>Doble Bofetón</translation>
    </message>
    <message>
        <source>Comet Punch</source>
        <comment>move</comment>
        <translation>Puño Cometa</translation>
    </message>
    <message>
        <source>Mega Punch</source>
        <comment>move</comment>
        <translation>Megapuño</translation>
    </message>
    <message>
        <source>Pay Day</source>
        <comment>move</comment>
        <translation>Día de Pago</translation>
    </message>
    <message>
        <source>Fire Punch</source>
        <comment>move</comment>
        <translation>Puño Fuego</translation>
    </message>
    <message>
        <source>Ice Punch</source>
        <comment>move</comment>
        <translation>Puño Hielo</translation>
    </message>
    <message>
        <source>Thunder Punch</source>
        <comment>move</comment>
        <translation>Puño Trueno</translation>
    </message>
    <message>
        <source>Scratch</source>
        <comment>move</comment>
        <translation>Arañazo</translation>
    </message>
    <message>
        <source>Vise Grip</source>
        <comment>move</comment>
        <translation>Agarre</translation>
    </message>
    <message>
        <source>Guillotine</source>
        <comment>move</comment>
        <translation>Guillotina</translation>
    </message>
    <message>
        <source>Razor Wind</source>
        <comment>move</comment>
        <translation>Viento Cortante</translation>
    </message>
    <message>
        <source>Swords Dance</source>
        <comment>move</comment>
        <translation>Danza Espada</translation>
    </message>
    <message>
        <source>Cut</source>
        <comment>move</comment>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Gust</source>
        <comment>move</comment>
        <translation>Tornado</translation>
    </message>
    <message>
        <source>Wing Attack</source>
        <comment>move</comment>
        <translation>Ataque Ala</translation>
    </message>
    <message>
        <source>Whirlwind</source>
        <comment>move</comment>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Fly</source>
        <comment>move</comment>
        <translation>Vuelo</translation>
    </message>
    <message>
        <source>Bind</source>
        <comment>move</comment>
        <translation>Atadura</translation>
    </message>
    <message>
        <source>Slam</source>
        <comment>move</comment>
        <translation>Atizar</translation>
    </message>
    <message>
        <source>Vine Whip</source>
        <comment>move</comment>
        <translation>Látigo Cepa</translation>
    </message>
    <message>
        <source>Stomp</source>
        <comment>move</comment>
        <translation>Pisotón</translation>
    </message>
    <message>
        <source>Double Kick</source>
        <comment>move</comment>
        <translation>Doble Patada</translation>
    </message>
    <message>
        <source>Mega Kick</source>
        <comment>move</comment>
        <translation>Megapatada</translation>
    </message>
    <message>
        <source>Jump Kick</source>
        <comment>move</comment>
        <translation>Patada Salto</translation>
    </message>
    <message>
        <source>Rolling Kick</source>
        <comment>move</comment>
        <translation>Patada Giro</translation>
    </message>
    <message>
        <source>Sand Attack</source>
        <comment>move</comment>
        <translation>Ataque Arena</translation>
    </message>
    <message>
        <source>Headbutt</source>
        <comment>move</comment>
        <translation>Golpe Cabeza</translation>
    </message>
    <message>
        <source>Horn Attack</source>
        <comment>move</comment>
        <translation>Cornada</translation>
    </message>
    <message>
        <source>Fury Attack</source>
        <comment>move</comment>
        <translation>Ataque Furia</translation>
    </message>
    <message>
        <source>Horn Drill</source>
        <comment>move</comment>
        <translation>Perforador</translation>
    </message>
    <message>
        <source>Tackle</source>
        <comment>move</comment>
        <translation>Placaje</translation>
    </message>
    <message>
        <source>Body Slam</source>
        <comment>move</comment>
        <translation>Golpe Cuerpo</translation>
    </message>
    <message>
        <source>Wrap</source>
        <comment>move</comment>
        <translation>Constricción</translation>
    </message>
    <message>
        <source>Take Down</source>
        <comment>move</comment>
        <translation>Derribo</translation>
    </message>
    <message>
        <source>Thrash</source>
        <comment>move</comment>
        <translation>Saña</translation>
    </message>
    <message>
        <source>Double-Edge</source>
        <comment>move</comment>
        <translation>Doble Filo</translation>
    </message>
    <message>
        <source>Tail Whip</source>
        <comment>move</comment>
        <translation>Agitacola</translation>
    </message>
    <message>
        <source>Poison Sting</source>
        <comment>move</comment>
        <translation>Picotazo Veneno</translation>
    </message>
    <message>
        <source>Twineedle</source>
        <comment>move</comment>
        <translation>Doble Ataque</translation>
    </message>
    <message>
        <source>Pin Missile</source>
        <comment>move</comment>
        <translation>Pin Misil</translation>
    </message>
    <message>
        <source>Leer</source>
        <comment>move</comment>
        <translation>Malicioso</translation>
    </message>
    <message>
        <source>Bite</source>
        <comment>move</comment>
        <translation>Mordisco</translation>
    </message>
    <message>
        <source>Growl</source>
        <comment>move</comment>
        <translation>Gruñido</translation>
    </message>
    <message>
        <source>Roar</source>
        <comment>move</comment>
        <translation>Rugido</translation>
    </message>
    <message>
        <source>Sing</source>
        <comment>move</comment>
        <translation>Canto</translation>
    </message>
    <message>
        <source>Supersonic</source>
        <comment>move</comment>
        <translation>Supersónico</translation>
    </message>
    <message>
        <source>Sonic Boom</source>
        <comment>move</comment>
        <translation>Bomba Sónica</translation>
    </message>
    <message>
        <source>Disable</source>
        <comment>move</comment>
        <translation>Anulación</translation>
    </message>
    <message>
        <source>Acid</source>
        <comment>move</comment>
        <translation>Ácido</translation>
    </message>
    <message>
        <source>Ember</source>
        <comment>move</comment>
        <translation>Ascuas</translation>
    </message>
    <message>
        <source>Flamethrower</source>
        <comment>move</comment>
        <translation>Lanzallamas</translation>
    </message>
    <message>
        <source>Mist</source>
        <comment>move</comment>
        <translation>Neblina</translation>
    </message>
    <message>
        <source>Water Gun</source>
        <comment>move</comment>
        <translation>Pistola Agua</translation>
    </message>
    <message>
        <source>Hydro Pump</source>
        <comment>move</comment>
        <translation>Hidrobomba</translation>
    </message>
    <message>
        <source>Surf</source>
        <comment>move</comment>
        <translation>Surf</translation>
    </message>
    <message>
        <source>Ice Beam</source>
        <comment>move</comment>
        <translation>Rayo Hielo</translation>
    </message>
    <message>
        <source>Blizzard</source>
        <comment>move</comment>
        <translation>Ventisca</translation>
    </message>
    <message>
        <source>Psybeam</source>
        <comment>move</comment>
        <translation>Psicorrayo</translation>
    </message>
    <message>
        <source>Bubble Beam</source>
        <comment>move</comment>
        <translation>Rayo Burbuja</translation>
    </message>
    <message>
        <source>Aurora Beam</source>
        <comment>move</comment>
        <translation>Rayo Aurora</translation>
    </message>
    <message>
        <source>Hyper Beam</source>
        <comment>move</comment>
        <translation>Hiperrayo</translation>
    </message>
    <message>
        <source>Peck</source>
        <comment>move</comment>
        <translation>Picotazo</translation>
    </message>
    <message>
        <source>Drill Peck</source>
        <comment>move</comment>
        <translation>Pico Taladro</translation>
    </message>
    <message>
        <source>Submission</source>
        <comment>move</comment>
        <translation>Sumisión</translation>
    </message>
    <message>
        <source>Low Kick</source>
        <comment>move</comment>
        <translation>Patada Baja</translation>
    </message>
    <message>
        <source>Counter</source>
        <comment>move</comment>
        <translation>Contraataque</translation>
    </message>
    <message>
        <source>Seismic Toss</source>
        <comment>move</comment>
        <translation>Sísmico</translation>
    </message>
    <message>
        <source>Strength</source>
        <comment>move</comment>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Absorb</source>
        <comment>move</comment>
        <translation>Absorber</translation>
    </message>
    <message>
        <source>Mega Drain</source>
        <comment>move</comment>
        <translation>Megaagotar</translation>
    </message>
    <message>
        <source>Leech Seed</source>
        <comment>move</comment>
        <translation>Drenadoras</translation>
    </message>
    <message>
        <source>Growth</source>
        <comment>move</comment>
        <translation>Desarrollo</translation>
    </message>
    <message>
        <source>Razor Leaf</source>
        <comment>move</comment>
        <translation>Hoja Afilada</translation>
    </message>
    <message>
        <source>Solar Beam</source>
        <comment>move</comment>
        <translation>Rayo Solar</translation>
    </message>
    <message>
        <source>Poison Powder</source>
        <comment>move</comment>
        <translation>Polvo Veneno</translation>
    </message>
    <message>
        <source>Stun Spore</source>
        <comment>move</comment>
        <translation>Paralizador</translation>
    </message>
    <message>
        <source>Sleep Powder</source>
        <comment>move</comment>
        <translation>Somnífero</translation>
    </message>
    <message>
        <source>Petal Dance</source>
        <comment>move</comment>
        <translation>Danza Pétalo</translation>
    </message>
    <message>
        <source>String Shot</source>
        <comment>move</comment>
        <translation>Disparo Demora</translation>
    </message>
    <message>
        <source>Dragon Rage</source>
        <comment>move</comment>
        <translation>Furia Dragón</translation>
    </message>
    <message>
        <source>Fire Spin</source>
        <comment>move</comment>
        <translation>Giro Fuego</translation>
    </message>
    <message>
        <source>Thunder Shock</source>
        <comment>move</comment>
        <translation>Impactrueno</translation>
    </message>
    <message>
        <source>Thunderbolt</source>
        <comment>move</comment>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>Thunder Wave</source>
        <comment>move</comment>
        <translation>Onda Trueno</translation>
    </message>
    <message>
        <source>Thunder</source>
        <comment>move</comment>
        <translation>Trueno</translation>
    </message>
    <message>
        <source>Rock Throw</source>
        <comment>move</comment>
        <translation>Lanzarrocas</translation>
    </message>
    <message>
        <source>Earthquake</source>
        <comment>move</comment>
        <translation>Terremoto</translation>
    </message>
    <message>
        <source>Fissure</source>
        <comment>move</comment>
        <translation>Fisura</translation>
    </message>
    <message>
        <source>Dig</source>
        <comment>move</comment>
        <translation>Excavar</translation>
    </message>
    <message>
        <source>Toxic</source>
        <comment>move</comment>
        <translation>Tóxico</translation>
    </message>
    <message>
        <source>Confusion</source>
        <comment>move</comment>
        <translation>Confusión</translation>
    </message>
    <message>
        <source>Psychic</source>
        <comment>move</comment>
        <translation>Psíquico</translation>
    </message>
    <message>
        <source>Hypnosis</source>
        <comment>move</comment>
        <translation>Hipnosis</translation>
    </message>
    <message>
        <source>Meditate</source>
        <comment>move</comment>
        <translation>Meditación</translation>
    </message>
    <message>
        <source>Agility</source>
        <comment>move</comment>
        <translation>Agilidad</translation>
    </message>
    <message>
        <source>Quick Attack</source>
        <comment>move</comment>
        <translation>Ataque Rápido</translation>
    </message>
    <message>
        <source>Rage</source>
        <comment>move</comment>
        <translation>Furia</translation>
    </message>
    <message>
        <source>Teleport</source>
        <comment>move</comment>
        <translation>Teletransporte</translation>
    </message>
    <message>
        <source>Night Shade</source>
        <comment>move</comment>
        <translation>Tinieblas</translation>
    </message>
    <message>
        <source>Mimic</source>
        <comment>move</comment>
        <translation>Mimético</translation>
    </message>
    <message>
        <source>Screech</source>
        <comment>move</comment>
        <translation>Chirrido</translation>
    </message>
    <message>
        <source>Double Team</source>
        <comment>move</comment>
        <translation>Doble Equipo</translation>
    </message>
    <message>
        <source>Recover</source>
        <comment>move</comment>
        <translation>Recuperación</translation>
    </message>
    <message>
        <source>Harden</source>
        <comment>move</comment>
        <translation>Fortaleza</translation>
    </message>
    <message>
        <source>Minimize</source>
        <comment>move</comment>
        <translation>Reducción</translation>
    </message>
    <message>
        <source>Smokescreen</source>
        <comment>move</comment>
        <translation>Pantalla de Humo</translation>
    </message>
    <message>
        <source>Confuse Ray</source>
        <comment>move</comment>
        <translation>Rayo Confuso</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <comment>move</comment>
        <translation>Refugio</translation>
    </message>
    <message>
        <source>Defense Curl</source>
        <comment>move</comment>
        <translation>Rizo Defensa</translation>
    </message>
    <message>
        <source>Barrier</source>
        <comment>move</comment>
        <translation>Barrera</translation>
    </message>
    <message>
        <source>Light Screen</source>
        <comment>move</comment>
        <translation>Pantalla de Luz</translation>
    </message>
    <message>
        <source>Haze</source>
        <comment>move</comment>
        <translation>Niebla</translation>
    </message>
    <message>
        <source>Reflect</source>
        <comment>move</comment>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Focus Energy</source>
        <comment>move</comment>
        <translation>Foco Energía</translation>
    </message>
    <message>
        <source>Bide</source>
        <comment>move</comment>
        <translation>Venganza</translation>
    </message>
    <message>
        <source>Metronome</source>
        <comment>move</comment>
        <translation>Metrónomo</translation>
    </message>
    <message>
        <source>Mirror Move</source>
        <comment>move</comment>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Self-Destruct</source>
        <comment>move</comment>
        <translation>Autodestrucción</translation>
    </message>
    <message>
        <source>Egg Bomb</source>
        <comment>move</comment>
        <translation>Bomba Huevo</translation>
    </message>
    <message>
        <source>Lick</source>
        <comment>move</comment>
        <translation>Lengüetazo</translation>
    </message>
    <message>
        <source>Smog</source>
        <comment>move</comment>
        <translation>Polución</translation>
    </message>
    <message>
        <source>Sludge</source>
        <comment>move</comment>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>Bone Club</source>
        <comment>move</comment>
        <translation>Hueso Palo</translation>
    </message>
    <message>
        <source>Fire Blast</source>
        <comment>move</comment>
        <translation>Llamarada</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <comment>move</comment>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Clamp</source>
        <comment>move</comment>
        <translation>Tenaza</translation>
    </message>
    <message>
        <source>Swift</source>
        <comment>move</comment>
        <translation>Meteoros</translation>
    </message>
    <message>
        <source>Skull Bash</source>
        <comment>move</comment>
        <translation>Cabezazo</translation>
    </message>
    <message>
        <source>Spike Cannon</source>
        <comment>move</comment>
        <translation>Clavo Cañón</translation>
    </message>
    <message>
        <source>Constrict</source>
        <comment>move</comment>
        <translation>Restricción</translation>
    </message>
    <message>
        <source>Amnesia</source>
        <comment>move</comment>
        <translation>Amnesia</translation>
    </message>
    <message>
        <source>Kinesis</source>
        <comment>move</comment>
        <translation>Kinético</translation>
    </message>
    <message>
        <source>Soft-Boiled</source>
        <comment>move</comment>
        <translation>Ovocuración</translation>
    </message>
    <message>
        <source>High Jump Kick</source>
        <comment>move</comment>
        <translation>Patada Salto Alta</translation>
    </message>
    <message>
        <source>Glare</source>
        <comment>move</comment>
        <translation>Deslumbrar</translation>
    </message>
    <message>
        <source>Dream Eater</source>
        <comment>move</comment>
        <translation>Comesueños</translation>
    </message>
    <message>
        <source>Poison Gas</source>
        <comment>move</comment>
        <translation>Gas Venenoso</translation>
    </message>
    <message>
        <source>Barrage</source>
        <comment>move</comment>
        <translation>Bombardeo</translation>
    </message>
    <message>
        <source>Leech Life</source>
        <comment>move</comment>
        <translation>Chupavidas</translation>
    </message>
    <message>
        <source>Lovely Kiss</source>
        <comment>move</comment>
        <translation>Beso Amoroso</translation>
    </message>
    <message>
        <source>Sky Attack</source>
        <comment>move</comment>
        <translation>Ataque Aéreo</translation>
    </message>
    <message>
        <source>Transform</source>
        <comment>move</comment>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>Bubble</source>
        <comment>move</comment>
        <translation>Burbuja</translation>
    </message>
    <message>
        <source>Dizzy Punch</source>
        <comment>move</comment>
        <translation>Puño Mareo</translation>
    </message>
    <message>
        <source>Spore</source>
        <comment>move</comment>
        <translation>Espora</translation>
    </message>
    <message>
        <source>Flash</source>
        <comment>move</comment>
        <translation>Destello</translation>
    </message>
    <message>
        <source>Psywave</source>
        <comment>move</comment>
        <translation>Psicoonda</translation>
    </message>
    <message>
        <source>Splash</source>
        <comment>move</comment>
        <translation>Salpicadura</translation>
    </message>
    <message>
        <source>Acid Armor</source>
        <comment>move</comment>
        <translation>Armadura Ácida</translation>
    </message>
    <message>
        <source>Crabhammer</source>
        <comment>move</comment>
        <translation>Martillazo</translation>
    </message>
    <message>
        <source>Explosion</source>
        <comment>move</comment>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Fury Swipes</source>
        <comment>move</comment>
        <translation>Golpes Furia</translation>
    </message>
    <message>
        <source>Bonemerang</source>
        <comment>move</comment>
        <translation>Huesomerang</translation>
    </message>
    <message>
        <source>Rest</source>
        <comment>move</comment>
        <translation>Descanso</translation>
    </message>
    <message>
        <source>Rock Slide</source>
        <comment>move</comment>
        <translation>Avalancha</translation>
    </message>
    <message>
        <source>Hyper Fang</source>
        <comment>move</comment>
        <translation>Hipercolmillo</translation>
    </message>
    <message>
        <source>Sharpen</source>
        <comment>move</comment>
        <translation>Afilar</translation>
    </message>
    <message>
        <source>Conversion</source>
        <comment>move</comment>
        <translation>Conversión</translation>
    </message>
    <message>
        <source>Tri Attack</source>
        <comment>move</comment>
        <translation>Triataque</translation>
    </message>
    <message>
        <source>Super Fang</source>
        <comment>move</comment>
        <translation>Superdiente</translation>
    </message>
    <message>
        <source>Slash</source>
        <comment>move</comment>
        <translation>Cuchillada</translation>
    </message>
    <message>
        <source>Substitute</source>
        <comment>move</comment>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Struggle</source>
        <comment>move</comment>
        <translation>Forcejeo</translation>
    </message>
    <message>
        <source>Reflect</source>
        <translation>Reflejo</translation>
    </message>
    <message>
        <source>Light Screen</source>
        <translation>Pantalla de Luz</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Seeded</source>
        <translation>Con drenadoras</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Confuso</translation>
    </message>
    <message>
        <source>Recharging</source>
        <translation>Recargando</translation>
    </message>
    <message>
        <source>“%1” is neither HP from 0 to %2 nor a percentage such as “39%”.</source>
        <translation>«%1» no son PS de 0 a %2 ni un porcentaje como «39%».</translation>
    </message>
    <message>
        <source>effects</source>
        <translation>efectos</translation>
    </message>
    <message>
        <source>Only a Pokémon that is asleep has turns of sleep left.</source>
        <translation>Solo a un Pokémon dormido le quedan turnos de sueño.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>hits %1%</source>
        <translation>acierta %1%</translation>
    </message>
    <message>
        <source>Own %1 +%2</source>
        <translation>%1 propio +%2</translation>
    </message>
    <message>
        <source>Foe&apos;s %1 −%2</source>
        <translation>%1 rival −%2</translation>
    </message>
    <message>
        <source>Foe: %1</source>
        <translation>Rival: %1</translation>
    </message>
    <message>
        <source>Heals if hit first</source>
        <translation>Cura si le golpean antes</translation>
    </message>
    <message>
        <source>Fails: has a status</source>
        <translation>Falla: ya tiene un estado</translation>
    </message>
    <message>
        <source>Fails: sleep clause</source>
        <translation>Falla: cláusula de sueño</translation>
    </message>
    <message>
        <source>Would fail now</source>
        <translation>Ahora fallaría</translation>
    </message>
    <message>
        <source>KO</source>
        <translation>KO</translation>
    </message>
    <message>
        <source>KO %1%</source>
        <translation>KO %1%</translation>
    </message>
    <message>
        <source>Trapped</source>
        <translation>Atrapado</translation>
    </message>
    <message>
        <source>user faints</source>
        <translation>se debilita</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>%1 critical</source>
        <translation>%1 crítico</translation>
    </message>
    <message>
        <source>%1 damage</source>
        <translation>%1 de daño</translation>
    </message>
    <message>
        <source>×%1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>KO in %1</source>
        <translation>KO en %1</translation>
    </message>
    <message>
        <source>It has no attack to use on anyone.</source>
        <translation>No tiene ningún ataque que usar contra nadie.</translation>
    </message>
    <message>
        <source>Rival %1: %2</source>
        <translation>Rival %1: %2</translation>
    </message>
    <message>
        <source>It may be one of these: %1. Say which, or mark it yourself.</source>
        <translation>Puede ser una de estas: %1. Indica cuál, o puntúala tú.</translation>
    </message>
    <message>
        <source>Your mark stands, but the verdict is now: %1.</source>
        <translation>Tu puntuación se mantiene, pero ahora el veredicto es: %1.</translation>
    </message>
    <message>
        <source>%1, each with a grade. These items count only once you mark them: %2.</source>
        <translation>%1, cada cual con su nota. Estos puntos solo cuentan cuando los puntúes: %2.</translation>
    </message>
    <message>
        <source>What the replay never shows is guessed (Pokémon: %1, moves: %2). Add your team to it to replace your side&apos;s guesses.</source>
        <translation>Lo que la repetición nunca muestra se supone (Pokémon: %1, movimientos: %2). Añádele tu equipo para sustituir lo supuesto de tu lado.</translation>
    </message>
    <message>
        <source>The replay ends before its first turn is played.</source>
        <translation>La repetición termina antes de que se juegue su primer turno.</translation>
    </message>
    <message>
        <source>The replay stops before the battle ends.</source>
        <translation>La repetición se corta antes de que termine el combate.</translation>
    </message>
    <message>
        <source>Showdown replay</source>
        <translation>Repetición de Showdown</translation>
    </message>
    <message>
        <source>Only one replay can be opened at a time.</source>
        <translation>Solo se puede abrir una repetición a la vez.</translation>
    </message>
    <message>
        <source>A team has 1 to 6 Pokémon, not “%1”.</source>
        <translation>Un equipo tiene de 1 a 6 Pokémon, no «%1».</translation>
    </message>
    <message>
        <source>This is a Gen %1 replay. Only Gen 1 (Red and Blue) can be opened.</source>
        <translation>Esta repetición es de la generación %1. Solo se puede abrir la generación 1 (Rojo y Azul).</translation>
    </message>
    <message>
        <source>This was played by Stadium&apos;s rules, but its chances are worked out by Red and Blue&apos;s.</source>
        <translation>Se jugó con las reglas de Stadium, pero sus probabilidades se calculan con las de Rojo y Azul.</translation>
    </message>
    <message>
        <source>Turn %1 should come here, not “%2”. Part of the replay is missing.</source>
        <translation>Aquí debería venir el turno %1, no «%2». Falta parte de la repetición.</translation>
    </message>
    <message>
        <source>A battle has at most %1 turns.</source>
        <translation>Un combate tiene como mucho %1 turnos.</translation>
    </message>
    <message>
        <source>This is a replay of “%1”. Only single battles can be opened.</source>
        <translation>Esta es una repetición de «%1». Solo se pueden abrir combates individuales.</translation>
    </message>
    <message>
        <source>More happens in this turn than a turn can hold.</source>
        <translation>En este turno pasa más de lo que cabe en un turno.</translation>
    </message>
    <message>
        <source>You are</source>
        <translation>Tú eres</translation>
    </message>
    <message>
        <source>This comes before both sides have sent out a Pokémon. The start of the replay is missing.</source>
        <translation>Esto viene antes de que ambos lados hayan sacado un Pokémon. Falta el principio de la repetición.</translation>
    </message>
    <message>
        <source>“%1” is not a level from 1 to 100.</source>
        <translation>«%1» no es un nivel de 1 a 100.</translation>
    </message>
    <message>
        <source>The replay does not begin with a Pokémon sent out by each side.</source>
        <translation>La repetición no empieza con un Pokémon de cada lado.</translation>
    </message>
    <message>
        <source>This does not follow from who has fainted so far. Part of the replay is missing.</source>
        <translation>Esto no cuadra con quién se ha debilitado hasta ahora. Falta parte de la repetición.</translation>
    </message>
    <message>
        <source>HP such as “61/100” is missing from this line.</source>
        <translation>A esta línea le faltan los PS, como «61/100».</translation>
    </message>
    <message numerus="yes">
        <source>%1 against %2, in %n turn(s).</source>
        <translation>
            <numerusform>%1 contra %2, en %n turno.</numerusform>
            <numerusform>%1 contra %2, en %n turnos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The replay takes the place of the open battle.</source>
        <translation>La repetición ocupa el lugar del combate abierto.</translation>
    </message>
    <message>
        <source>%1 (level %2) takes part in the replay, but is not in this team.</source>
        <translation>%1 (nivel %2) participa en la repetición, pero no está en este equipo.</translation>
    </message>
    <message>
        <source>%1 uses %2 in the replay, but does not have it in this team.</source>
        <translation>%1 usa %2 en la repetición, pero no lo tiene en este equipo.</translation>
    </message>
    <message>
        <source>The team in the replay has %1 Pokémon, and this one has %2.</source>
        <translation>El equipo de la repetición tiene %1 Pokémon, y este tiene %2.</translation>
    </message>
    <message>
        <source>events in a turn</source>
        <translation>sucesos en un turno</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>The rival forfeits.</source>
        <translation>El rival se rinde.</translation>
    </message>
    <message>
        <source>The rival runs out of time.</source>
        <translation>Al rival se le acaba el tiempo.</translation>
    </message>
    <message>
        <source>You forfeit.</source>
        <translation>Te rindes.</translation>
    </message>
    <message>
        <source>You run out of time.</source>
        <translation>Se te acaba el tiempo.</translation>
    </message>
    <message>
        <source>The saved event “%1” is damaged, or does not fit these teams.</source>
        <translation>El suceso guardado «%1» está dañado o no encaja con estos equipos.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PS</translation>
    </message>
    <message>
        <source>Where a replay shows a percentage, this is within one percent.</source>
        <translation>Cuando una repetición muestra un porcentaje, el error no pasa del uno por ciento.</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>PS máximos</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>Your best luck was on turn %1, worth %2 points.</source>
        <translation>Tu mejor suerte fue en el turno %1, y valió %2 puntos.</translation>
    </message>
    <message>
        <source>Your worst luck was on turn %1, and cost %2 points.</source>
        <translation>Tu peor suerte fue en el turno %1, y costó %2 puntos.</translation>
    </message>
    <message>
        <source>Your costliest choice was on turn %1: %2 gave up %3 points, and %4 was better.</source>
        <translation>Tu elección más cara fue en el turno %1: %2 cedió %3 puntos, y era mejor %4.</translation>
    </message>
    <message>
        <source>The rival&apos;s costliest choice was on turn %1: %2 gave up %3 points, and %4 was better.</source>
        <translation>La elección más cara del rival fue en el turno %1: %2 cedió %3 puntos, y era mejor %4.</translation>
    </message>
    <message>
        <source>The range of a chance that is not settled. Empty when it is.</source>
        <translation>El intervalo de una probabilidad que no es firme. Vacío cuando lo es.</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>The change in your chance that the dice made, once both had chosen.</source>
        <translation>Lo que el azar cambió tu probabilidad, una vez que ambos eligieron.</translation>
    </message>
    <message>
        <source>What the dice did</source>
        <translation>Qué hizo el azar</translation>
    </message>
    <message>
        <source>Rival chose</source>
        <translation>El rival eligió</translation>
    </message>
    <message>
        <source>Rival&apos;s cost</source>
        <translation>Costo del rival</translation>
    </message>
    <message>
        <source>Better for the rival</source>
        <translation>Mejor para el rival</translation>
    </message>
    <message>
        <source>No one choice or roll of the dice moved your chance by 5 points.</source>
        <translation>Ninguna elección ni golpe de suerte movió tu probabilidad 5 puntos.</translation>
    </message>
    <message>
        <source>This is a Showdown replay log, which opens as a Pokémon battle.</source>
        <translation>Esto es el registro de una repetición de Showdown, que se abre como un combate Pokémon.</translation>
    </message>
    <message>
        <source>An expert&apos;s battles take seconds each.</source>
        <translation>Los combates de un experto tardan segundos cada uno.</translation>
    </message>
    <message>
        <source>Changes the bombs or the ticks allowed.</source>
        <translation>Cambia las bombas o los instantes permitidos.</translation>
    </message>
    <message>
        <source>a fuse of %1 ticks is too short to hide from a bomb by the marked bricks.</source>
        <translation>una mecha de %1 instantes es demasiado corta para esconderse de una bomba junto a los ladrillos marcados.</translation>
    </message>
    <message numerus="yes">
        <source>he cannot get there alive with %n bomb(s).</source>
        <translation>
            <numerusform>no puede llegar vivo con %n bomba.</numerusform>
            <numerusform>no puede llegar vivo con %n bombas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>he needs at least %n bomb(s), and has %1.</source>
        <translation>
            <numerusform>necesita al menos %n bomba, y tiene %1.</numerusform>
            <numerusform>necesita al menos %n bombas, y tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>the quickest way takes %1 ticks, and he has %2.</source>
        <translation>el camino más rápido lleva %1 instantes, y tiene %2.</translation>
    </message>
    <message>
        <source>any way takes at least %1 ticks, and he has %2.</source>
        <translation>cualquier camino lleva al menos %1 instantes, y tiene %2.</translation>
    </message>
    <message>
        <source>A first brick</source>
        <translation>Un primer ladrillo</translation>
    </message>
    <message>
        <source>Drop a bomb beside the brick, and step well back.</source>
        <translation>Suelta una bomba junto al ladrillo y aléjate bien.</translation>
    </message>
    <message>
        <source>Round the corner</source>
        <translation>Tras la esquina</translation>
    </message>
    <message>
        <source>A long blast cannot be outrun, but it does not turn.</source>
        <translation>De una explosión larga no se huye, pero no dobla esquinas.</translation>
    </message>
    <message>
        <source>The long way</source>
        <translation>El camino largo</translation>
    </message>
    <message>
        <source>A bomb takes time. Count the steps round the brick.</source>
        <translation>Una bomba lleva tiempo. Cuenta los pasos que rodean el ladrillo.</translation>
    </message>
    <message>
        <source>One bomb</source>
        <translation>Una sola bomba</translation>
    </message>
    <message>
        <source>With one bomb, look for the thinnest wall.</source>
        <translation>Con una sola bomba, busca la pared más fina.</translation>
    </message>
    <message>
        <source>From afar</source>
        <translation>Desde lejos</translation>
    </message>
    <message>
        <source>Drop early, and let the fuse burn while you walk on.</source>
        <translation>Suéltala pronto, y deja arder la mecha mientras avanzas.</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>Dos de una vez</translation>
    </message>
    <message>
        <source>The first bomb must also dig a shelter for the second.</source>
        <translation>La primera bomba también debe abrir un refugio para la segunda.</translation>
    </message>
    <message>
        <source>Wait for it</source>
        <translation>Espera un poco</translation>
    </message>
    <message>
        <source>A placed bomb will open the way. Its badge counts down.</source>
        <translation>Una bomba colocada abrirá el camino. Su número es la cuenta atrás.</translation>
    </message>
    <message>
        <source>The gauntlet</source>
        <translation>El pasillo</translation>
    </message>
    <message>
        <source>A blast lasts one tick. Cross just before it, or just after.</source>
        <translation>Una explosión dura un instante. Cruza justo antes, o justo después.</translation>
    </message>
    <message>
        <source>The far shelter</source>
        <translation>El refugio lejano</translation>
    </message>
    <message>
        <source>This bomb has a range of its own. Hide as far on as you can.</source>
        <translation>Esta bomba tiene su propio alcance. Escóndete lo más adelante que puedas.</translation>
    </message>
    <message>
        <source>Light the fuse</source>
        <translation>Enciende la mecha</translation>
    </message>
    <message>
        <source>A blast sets off any bomb that it reaches.</source>
        <translation>Una explosión detona cualquier bomba que alcance.</translation>
    </message>
    <message>
        <source>Get it over with</source>
        <translation>Cuanto antes</translation>
    </message>
    <message>
        <source>The corridor is too long to cross in time. Why wait for the bomb?</source>
        <translation>El pasillo es demasiado largo para cruzarlo a tiempo. ¿Por qué esperar a la bomba?</translation>
    </message>
    <message>
        <source>Light it early</source>
        <translation>Enciéndela pronto</translation>
    </message>
    <message>
        <source>Start the chain, and be at the door when it opens.</source>
        <translation>Inicia la cadena, y llega a la puerta cuando se abra.</translation>
    </message>
    <message>
        <source>A first look. The figures are being refined…</source>
        <translation>Un primer vistazo. Las cifras se están afinando…</translation>
    </message>
    <message>
        <source>switching to %1</source>
        <translation>cambiar a %1</translation>
    </message>
    <message>
        <source>puzzles</source>
        <translation>retos</translation>
    </message>
    <message>
        <source>The next puzzle</source>
        <translation>El siguiente reto</translation>
    </message>
    <message>
        <source>recharges</source>
        <translation>recarga</translation>
    </message>
    <message>
        <source>The game ends after turn %3. %1 Your chance was then %2.</source>
        <translation>La partida termina tras el turno %3. %1 Tu probabilidad era entonces de %2.</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>Detrás de un muro</translation>
    </message>
    <message>
        <source>Put the wall nearest the street, and the shooter behind it.</source>
        <translation>Pon el muro junto a la calle, y la planta que dispara detrás.</translation>
    </message>
    <message>
        <source>The long siege</source>
        <translation>El largo asedio</translation>
    </message>
    <message>
        <source>With enough time, the weakest shooter will do.</source>
        <translation>Con tiempo suficiente, basta el disparo más débil.</translation>
    </message>
    <message>
        <source>Covering fire</source>
        <translation>Fuego de cobertura</translation>
    </message>
    <message>
        <source>Keep alive the one plant that reaches a balloon.</source>
        <translation>Mantén viva la única planta que alcanza un globo.</translation>
    </message>
    <message>
        <source>Deep water</source>
        <translation>Aguas profundas</translation>
    </message>
    <message>
        <source>The hardest hitter is the frailest, so it belongs at the back.</source>
        <translation>La que pega más fuerte es la más frágil, así que va atrás.</translation>
    </message>
    <message>
        <source>Under cover</source>
        <translation>A cubierto</translation>
    </message>
    <message>
        <source>Even a mushroom is a gun, while something else takes the bites.</source>
        <translation>Hasta una seta es un cañón, mientras otra planta recibe los mordiscos.</translation>
    </message>
    <message>
        <source>One bite each</source>
        <translation>Un mordisco cada una</translation>
    </message>
    <message>
        <source>A giant eats a wall as fast as a mushroom.</source>
        <translation>Un gigante se come un muro tan rápido como una seta.</translation>
    </message>
    <message>
        <source>Is this Formula 1? Round %1 of %2 paid other points there, but %3 won it, and not %4.</source>
        <translation>¿Es la Fórmula 1? Allí la ronda %1 de %2 dio otros puntos, pero la ganó %3, y no %4.</translation>
    </message>
    <message>
        <source>A league</source>
        <translation>Una liga</translation>
    </message>
    <message>
        <source>These points look like a season&apos;s standings, from which the races cannot be told. Is it one race?</source>
        <translation>Estos puntos parecen la clasificación de una temporada, de la que no se pueden deducir las carreras. ¿Es una sola carrera?</translation>
    </message>
    <message>
        <source>Several columns are headed “%1”. Which is meant?</source>
        <translation>Varias columnas se titulan «%1». ¿Cuál es la buena?</translation>
    </message>
    <message>
        <source>This formula, and perhaps others, was saved without its value. Open and save the workbook in a spreadsheet, or do without them.</source>
        <translation>Esta fórmula, y quizá otras, se guardó sin su valor. Abre y guarda el libro en una hoja de cálculo, o prescinde de ellas.</translation>
    </message>
    <message>
        <source>Formulas with no value</source>
        <translation>Fórmulas sin valor</translation>
    </message>
    <message>
        <source>Read as empty cells</source>
        <translation>Leer como celdas vacías</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>No se vio</translation>
    </message>
    <message>
        <source>“%1” comes after another driver, and would get no result. Give each a line, or a place.</source>
        <translation>«%1» va detrás de otro piloto y se quedaría sin resultado. Dale a cada uno una línea, o un puesto.</translation>
    </message>
    <message>
        <source>Give %1… once for each of: %2.</source>
        <translation>Indica %1… una vez por cada una de estas: %2.</translation>
    </message>
    <message>
        <source>“%1” is not understood.</source>
        <translation>No se entiende «%1».</translation>
    </message>
    <message>
        <source>“%1” seems to have a sprint&apos;s place run into it, so a 31 may be a 3 and a 1. Take the sprints&apos; places out, or give each sprint a column.</source>
        <translation>«%1» parece tener pegado el puesto de un sprint, así que un 31 puede ser un 3 y un 1. Quita los puestos de los sprints, o da a cada sprint una columna.</translation>
    </message>
    <message>
        <source>Leave them out, and read 31 as 31st</source>
        <translation>Omitirlos, y leer 31 como 31.º</translation>
    </message>
    <message>
        <source>Sprints&apos; places</source>
        <translation>Puestos de los sprints</translation>
    </message>
    <message>
        <source>This file is neither a puzzle nor a pack.</source>
        <translation>Este archivo no es un reto ni una colección.</translation>
    </message>
    <message>
        <source>Of “%1”, %2 was taken.</source>
        <translation>De «%1» se tomó %2.</translation>
    </message>
    <message>
        <source>%1 has %2 twice.</source>
        <translation>%1 tiene %2 dos veces.</translation>
    </message>
    <message>
        <source>The replay never shows that one: it is a guess.</source>
        <translation>La repetición nunca lo muestra: es una suposición.</translation>
    </message>
    <message>
        <source>The estimate fell most on turn %1, by %2 points.</source>
        <translation>La estimación cayó más en el turno %1: %2 puntos.</translation>
    </message>
    <message numerus="yes">
        <source>+%n column(s)</source>
        <translation>
            <numerusform>+%n columna</numerusform>
            <numerusform>+%n columnas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>playbench::Ui</name>
    <message>
        <source>Four programming exercises, made playable.</source>
        <translation>Cuatro ejercicios de programación, hechos juego.</translation>
    </message>
    <message>
        <source>A scenario, a file to import, or example:NAME.</source>
        <translation>Un escenario, un archivo para importar o example:NOMBRE.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
    <message>
        <source>Chart of knockout chances</source>
        <translation>Gráfico de probabilidades de K. O.</translation>
    </message>
    <message>
        <source>Choice %1</source>
        <translation>Opción %1</translation>
    </message>
    <message>
        <source>Each hit&apos;s arithmetic appears here, step by step.</source>
        <translation>Aquí aparece el cálculo de cada golpe, paso a paso.</translation>
    </message>
    <message>
        <source>How the damage was worked out</source>
        <translation>Cómo se calculó el daño</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Cambiar las reglas</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Change how the rival plays</source>
        <translation>Cambiar cómo juega el rival</translation>
    </message>
    <message>
        <source>Type chart…</source>
        <translation>Tabla de tipos…</translation>
    </message>
    <message>
        <source>Type chart</source>
        <translation>Tabla de tipos</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Change the seed</source>
        <translation>Cambiar la semilla</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Switch</source>
        <translation>Cambiar</translation>
    </message>
    <message>
        <source>%1 of %2 HP</source>
        <translation>%1 de %2 PS</translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 de %2</translation>
    </message>
    <message>
        <source>Send out %1</source>
        <translation>Sacar a %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Change the type chart</source>
        <translation>Cambiar la tabla de tipos</translation>
    </message>
    <message>
        <source>Back to the first games&apos; chart</source>
        <translation>Volver a la tabla original</translation>
    </message>
    <message>
        <source>Rows attack columns. Under the practice rules, a click steps a cell through ×2, ×½, ×0 and ×1.</source>
        <translation>Las filas atacan a las columnas. Con las reglas de práctica, cada clic pasa una celda por ×2, ×½, ×0 y ×1.</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Sin tipo</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No uses left</source>
        <translation>Sin usos</translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>It must go on with this</source>
        <translation>Debe seguir con este</translation>
    </message>
    <message>
        <source>Confused</source>
        <translation>Confuso</translation>
    </message>
    <message>
        <source>Substitute</source>
        <translation>Sustituto</translation>
    </message>
    <message>
        <source>Seeded</source>
        <translation>Drenado</translation>
    </message>
    <message>
        <source>%1 faces %2. Choose a move.</source>
        <translation>%1 se enfrenta a %2. Elige un movimiento.</translation>
    </message>
    <message>
        <source>Critical!</source>
        <translation>¡Crítico!</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Fallo</translation>
    </message>
    <message>
        <source>Lv %1</source>
        <translation>Nv %1</translation>
    </message>
    <message>
        <source>A tie</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>¡Ganas!</translation>
    </message>
    <message>
        <source>You lose</source>
        <translation>Pierdes</translation>
    </message>
    <message>
        <source>power %1</source>
        <translation>potencia %1</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Tu %1</translation>
    </message>
    <message>
        <source>The rival&apos;s %1</source>
        <translation>%1 rival</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>Escribe para buscar</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Starting HP</source>
        <translation>PS iniciales</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Maximum HP</source>
        <translation>PS máximos</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Second type</source>
        <translation>Segundo tipo</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Uses left</source>
        <translation>Usos rest.</translation>
    </message>
    <message>
        <source>Add a move</source>
        <translation>Añadir movimiento</translation>
    </message>
    <message>
        <source>New move</source>
        <translation>Nuevo movimiento</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Movimiento %1</translation>
    </message>
    <message>
        <source>Starting status</source>
        <translation>Estado inicial</translation>
    </message>
    <message>
        <source>DV</source>
        <translation>DV</translation>
    </message>
    <message>
        <source>Stat experience</source>
        <translation>Exp. de atributo</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Stat</source>
        <translation>Atributo</translation>
    </message>
    <message>
        <source>HP</source>
        <translation>PS</translation>
    </message>
    <message>
        <source>Add a Pokémon</source>
        <translation>Añadir Pokémon</translation>
    </message>
    <message>
        <source>Lead with %1</source>
        <translation>Empezar con %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>Paste Showdown text</source>
        <translation>Pegar texto de Showdown</translation>
    </message>
    <message>
        <source>Your team</source>
        <translation>Tu equipo</translation>
    </message>
    <message>
        <source>Rival&apos;s team</source>
        <translation>Equipo rival</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Drivers&apos; championship</source>
        <translation>Campeonato de pilotos</translation>
    </message>
    <message>
        <source>No race has been run</source>
        <translation>Aún no hubo carreras</translation>
    </message>
    <message>
        <source>Add a round, or import a season.</source>
        <translation>Añade una ronda o importa una temporada.</translation>
    </message>
    <message>
        <source>Drivers&apos; champion</source>
        <translation>Piloto campeón</translation>
    </message>
    <message>
        <source>Leading driver</source>
        <translation>Piloto líder</translation>
    </message>
    <message>
        <source>Teams&apos; champion</source>
        <translation>Escudería campeona</translation>
    </message>
    <message>
        <source>Leading team</source>
        <translation>Escudería líder</translation>
    </message>
    <message>
        <source>Before the first round.</source>
        <translation>Antes de la primera ronda.</translation>
    </message>
    <message>
        <source>Paste the next round</source>
        <translation>Pegar otra ronda</translation>
    </message>
    <message>
        <source>Copy a finishing order first: this season&apos;s car numbers or names, winner first.</source>
        <translation>Copia antes un orden de llegada: números o nombres de esta temporada, con el ganador primero.</translation>
    </message>
    <message>
        <source>Rulings…</source>
        <translation>Resoluciones…</translation>
    </message>
    <message>
        <source>Rulings</source>
        <translation>Resoluciones</translation>
    </message>
    <message>
        <source>Points system</source>
        <translation>Sistema de puntos</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove the round</source>
        <translation>Quitar la ronda</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Edit race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Edit drivers</source>
        <translation>Inscritos</translation>
    </message>
    <message>
        <source>Edit teams</source>
        <translation>Equipos</translation>
    </message>
    <message>
        <source>sprint</source>
        <translation>sprint</translation>
    </message>
    <message>
        <source>to run</source>
        <translation>pendiente</translation>
    </message>
    <message>
        <source>Add a round</source>
        <translation>Añadir ronda</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Move a round</source>
        <translation>Mover una ronda</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Results come from Jolpica F1 (jolpi.ca), under CC BY-NC-SA 4.0: for non-commercial use, with credit.</source>
        <translation>Los resultados vienen de Jolpica F1 (jolpi.ca), bajo CC BY-NC-SA 4.0: para uso no comercial, con atribución.</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Jolpica is busy. Trying again in %1 s…</source>
        <translation>Jolpica está ocupado. Nuevo intento en %1 s…</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Temporada</translation>
    </message>
    <message>
        <source>Results of the race</source>
        <translation>Resultados de la carrera</translation>
    </message>
    <message>
        <source>Move the result up</source>
        <translation>Subir el resultado</translation>
    </message>
    <message>
        <source>Move the result down</source>
        <translation>Bajar el resultado</translation>
    </message>
    <message>
        <source>Add finishers</source>
        <translation>Añadir llegadas</translation>
    </message>
    <message>
        <source>Paste order</source>
        <translation>Pegar orden</translation>
    </message>
    <message>
        <source>Replace these results with the finishing order on the clipboard.</source>
        <translation>Reemplaza estos resultados por el orden de llegada del portapapeles.</translation>
    </message>
    <message>
        <source>Name of the round</source>
        <translation>Nombre de la ronda</translation>
    </message>
    <message>
        <source>Rename the round</source>
        <translation>Renombrar la ronda</translation>
    </message>
    <message>
        <source>Add a sprint</source>
        <translation>Añadir un sprint</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Share of the points</source>
        <translation>Proporción de puntos</translation>
    </message>
    <message>
        <source>Change the race&apos;s points</source>
        <translation>Cambiar los puntos de la carrera</translation>
    </message>
    <message>
        <source>Pos.</source>
        <translation>Pos.</translation>
    </message>
    <message>
        <source>A place, a status (DNF, DSQ, NC, DNS, DNQ), =3 to share third place&apos;s car, or nothing for not entered.</source>
        <translation>Un puesto, un estado (DNF, DSQ, NC, DNS, DNQ), =3 para compartir el auto del tercero, o nada si no se inscribió.</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Piloto</translation>
    </message>
    <message>
        <source>Change the driver</source>
        <translation>Cambiar el piloto</translation>
    </message>
    <message>
        <source>Type another name for a stand-in, who keeps the car&apos;s team and number.</source>
        <translation>Escribe otro nombre para un suplente, que conserva la escudería y el número del auto.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Fastest lap</source>
        <translation>Vuelta rápida</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Escudería</translation>
    </message>
    <message>
        <source>Change the team</source>
        <translation>Cambiar la escudería</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Change the number</source>
        <translation>Cambiar el número</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Give a bonus or penalty</source>
        <translation>Dar un extra o una sanción</translation>
    </message>
    <message>
        <source>Points added to this result. Negative for a penalty.</source>
        <translation>Puntos que se suman a este resultado. Negativos si es una sanción.</translation>
    </message>
    <message>
        <source>Pole</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Eligible</source>
        <translation>Puntúa</translation>
    </message>
    <message>
        <source>Change the eligibility</source>
        <translation>Cambiar si puntúa</translation>
    </message>
    <message>
        <source>Add a round first, with the button on the left.</source>
        <translation>Añade antes una ronda, con el botón de la izquierda.</translation>
    </message>
    <message>
        <source>Type the finishers&apos; names below.</source>
        <translation>Escribe abajo los nombres por orden de llegada.</translation>
    </message>
    <message>
        <source>Full points</source>
        <translation>Puntos enteros</translation>
    </message>
    <message>
        <source>Half points</source>
        <translation>Mitad de puntos</translation>
    </message>
    <message>
        <source>Double points</source>
        <translation>Puntos dobles</translation>
    </message>
    <message>
        <source>Quarter points</source>
        <translation>¼ de los puntos</translation>
    </message>
    <message>
        <source>Three-quarter points</source>
        <translation>¾ de los puntos</translation>
    </message>
    <message>
        <source>No points</source>
        <translation>Sin puntos</translation>
    </message>
    <message>
        <source>Finishing order</source>
        <translation>Orden de llegada</translation>
    </message>
    <message>
        <source>Remove a result</source>
        <translation>Quitar un resultado</translation>
    </message>
    <message>
        <source>Change a position</source>
        <translation>Cambiar una posición</translation>
    </message>
    <message>
        <source>Reorder the race</source>
        <translation>Reordenar la carrera</translation>
    </message>
    <message>
        <source>Merge into</source>
        <translation>Fusionar con</translation>
    </message>
    <message>
        <source>Select a row first</source>
        <translation>Elige antes una fila</translation>
    </message>
    <message>
        <source>Merge %1 into %2</source>
        <translation>Fusionar %1 con %2</translation>
    </message>
    <message>
        <source>Change a ruling</source>
        <translation>Cambiar una resolución</translation>
    </message>
    <message>
        <source>Add a ruling</source>
        <translation>Añadir resolución</translation>
    </message>
    <message>
        <source>Rename a driver</source>
        <translation>Renombrar un piloto</translation>
    </message>
    <message>
        <source>For the driver&apos;s next results, and for those that have no team yet. A new name adds a team.</source>
        <translation>Para los próximos resultados del piloto y los que aún no tienen escudería. Un nombre nuevo añade una.</translation>
    </message>
    <message>
        <source>Drivers</source>
        <translation>Pilotos</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>País</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>Nombre de pila</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Apellido</translation>
    </message>
    <message>
        <source>Add a driver</source>
        <translation>Añadir piloto</translation>
    </message>
    <message>
        <source>Driver %1</source>
        <translation>Piloto %1</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Escuderías</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Color…</translation>
    </message>
    <message>
        <source>Change a team&apos;s colour</source>
        <translation>Cambiar el color de una escudería</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Añadir escudería</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Escudería %1</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>At the season&apos;s end</source>
        <translation>Al final de la temporada</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>A ruling adjusts a total, excludes a driver or team, or voids a round.</source>
        <translation>Una resolución ajusta un total, excluye a un piloto o escudería, o anula una ronda.</translation>
    </message>
    <message>
        <source>Remove a ruling</source>
        <translation>Quitar una resolución</translation>
    </message>
    <message>
        <source>Position after each round</source>
        <translation>Posición tras cada ronda</translation>
    </message>
    <message>
        <source>Points after each round</source>
        <translation>Puntos tras cada ronda</translation>
    </message>
    <message>
        <source>The chart appears once a race has been run.</source>
        <translation>El gráfico aparece tras la primera carrera.</translation>
    </message>
    <message>
        <source>Chart of the season</source>
        <translation>Gráfico de la temporada</translation>
    </message>
    <message>
        <source>What the chart shows</source>
        <translation>Qué muestra el gráfico</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Jolpica has had too many requests from here. Try again in an hour.</source>
        <translation>Jolpica recibió demasiadas solicitudes desde aquí. Reintenta en una hora.</translation>
    </message>
    <message>
        <source>Jolpica is having trouble (HTTP %1). Try again later.</source>
        <translation>Jolpica tiene problemas (HTTP %1). Reintenta más tarde.</translation>
    </message>
    <message>
        <source>Jolpica did not answer in time.</source>
        <translation>Jolpica no respondió a tiempo.</translation>
    </message>
    <message>
        <source>Jolpica could not be reached: %1</source>
        <translation>No se pudo conectar con Jolpica: %1</translation>
    </message>
    <message>
        <source>Jolpica&apos;s answer was not a list of races.</source>
        <translation>La respuesta de Jolpica no era una lista de carreras.</translation>
    </message>
    <message>
        <source>Edit the points system</source>
        <translation>Editar el sistema de puntos</translation>
    </message>
    <message>
        <source>All. Or 11, or 5/6 4/5 for blocks of rounds</source>
        <translation>Todos. U 11, o 5/6 4/5 para bloques de rondas</translation>
    </message>
    <message>
        <source>Teams score the fastest lap too</source>
        <translation>La vuelta rápida suma a la escudería</translation>
    </message>
    <message>
        <source>Make this the season&apos;s own system</source>
        <translation>Adoptar como sistema de la temporada</translation>
    </message>
    <message>
        <source>Change the season&apos;s own system</source>
        <translation>Cambiar el sistema de la temporada</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Carrera</translation>
    </message>
    <message>
        <source>Points by place: 25 18 15</source>
        <translation>Puntos por puesto: 25 18 15</translation>
    </message>
    <message>
        <source>Sprint</source>
        <translation>Sprint</translation>
    </message>
    <message>
        <source>No teams&apos; title</source>
        <translation>Sin título de escuderías</translation>
    </message>
    <message>
        <source>…only within the top</source>
        <translation>…solo hasta el puesto</translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Worst rounds dropped</source>
        <translation>Rondas descartadas</translation>
    </message>
    <message>
        <source>Rarer rules</source>
        <translation>Reglas menos comunes</translation>
    </message>
    <message>
        <source>Best results that count</source>
        <translation>Resultados que cuentan</translation>
    </message>
    <message>
        <source>…for teams</source>
        <translation>…para escuderías</translation>
    </message>
    <message>
        <source>A shared car</source>
        <translation>Auto compartido</translation>
    </message>
    <message>
        <source>A team scores with</source>
        <translation>La escudería suma con</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>The exam&apos;s</source>
        <translation>El del examen</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editado</translation>
    </message>
    <message>
        <source>sprints</source>
        <translation>sprints</translation>
    </message>
    <message>
        <source>fastest lap</source>
        <translation>vuelta rápida</translation>
    </message>
    <message>
        <source>best %1</source>
        <translation>mejores %1</translation>
    </message>
    <message>
        <source>worst %1 dropped</source>
        <translation>descarta %1</translation>
    </message>
    <message>
        <source>Change the points system</source>
        <translation>Cambiar el sistema de puntos</translation>
    </message>
    <message>
        <source>Its own: %1</source>
        <translation>El propio: %1</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podio</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>En meta</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Fuera</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>PNG images (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Crear</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Back to the start</source>
        <translation>Volver al inicio</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Remove the selected row</source>
        <translation>Quitar la fila elegida</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Result tables</source>
        <translation>Tablas de resultados</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>Filtrar las filas</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>Ordenar por esta columna</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>No row matches the filter.</source>
        <translation>Ninguna fila coincide con el filtro.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Copy the whole table</source>
        <translation>Copiar toda la tabla</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Editar %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>zombie</source>
        <translation>zombi</translation>
    </message>
    <message>
        <source>plant</source>
        <translation>planta</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>Restablecer %1</translation>
    </message>
    <message>
        <source>Zombies</source>
        <translation>Zombis</translation>
    </message>
    <message>
        <source>Plants</source>
        <translation>Plantas</translation>
    </message>
    <message>
        <source>In the shop</source>
        <translation>En la tienda</translation>
    </message>
    <message>
        <source>Change the shop</source>
        <translation>Cambiar la tienda</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Disparos</translation>
    </message>
    <message>
        <source>Toughness</source>
        <translation>Aguante</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soles</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Costo</translation>
    </message>
    <message>
        <source>Hits air</source>
        <translation>Antiaérea</translation>
    </message>
    <message>
        <source>Add a plant</source>
        <translation>Añadir planta</translation>
    </message>
    <message>
        <source>Bites</source>
        <translation>Mordiscos</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Defensa</translation>
    </message>
    <message>
        <source>Add a zombie</source>
        <translation>Añadir zombi</translation>
    </message>
    <message>
        <source>Double-click a value to change it. Those marked * are Playbench&apos;s own, since neither sheet gives them. The bin removes an entry of yours, and resets one of the sheets&apos;. Name a plant peaShooter(5) or wallNut(40) to get that formula&apos;s stats.</source>
        <translation>Haz doble clic en un valor para cambiarlo. Los marcados con * son de Playbench, pues ningún enunciado los da. La papelera quita una entrada tuya o restablece una de los enunciados. Llama a una planta peaShooter(5) o wallNut(40) para obtener los atributos de esa fórmula.</translation>
    </message>
    <message>
        <source>Plants from the exercise</source>
        <translation>Plantas del ejercicio</translation>
    </message>
    <message>
        <source>Plant %1</source>
        <translation>Plantar %1</translation>
    </message>
    <message>
        <source>Hordes from the exercise</source>
        <translation>Hordas del ejercicio</translation>
    </message>
    <message>
        <source>Send %1</source>
        <translation>Enviar %1</translation>
    </message>
    <message>
        <source>Add a lane</source>
        <translation>Añadir carril</translation>
    </message>
    <message>
        <source>Make it land</source>
        <translation>Convertir en tierra</translation>
    </message>
    <message>
        <source>Make it water</source>
        <translation>Convertir en agua</translation>
    </message>
    <message>
        <source>Make it roof</source>
        <translation>Convertir en techo</translation>
    </message>
    <message>
        <source>Send this horde down every lane</source>
        <translation>Enviar esta horda por cada carril</translation>
    </message>
    <message>
        <source>Clear the plants</source>
        <translation>Quitar las plantas</translation>
    </message>
    <message>
        <source>Clear the horde</source>
        <translation>Quitar la horda</translation>
    </message>
    <message>
        <source>Move the lane up</source>
        <translation>Subir el carril</translation>
    </message>
    <message>
        <source>Move the lane down</source>
        <translation>Bajar el carril</translation>
    </message>
    <message>
        <source>Remove the lane</source>
        <translation>Quitar el carril</translation>
    </message>
    <message>
        <source>Take away the lily pad</source>
        <translation>Quitar el nenúfar</translation>
    </message>
    <message>
        <source>Take away the flower pot</source>
        <translation>Quitar la maceta</translation>
    </message>
    <message>
        <source>Put it on a lily pad</source>
        <translation>Poner en un nenúfar</translation>
    </message>
    <message>
        <source>Put it in a flower pot</source>
        <translation>Poner en una maceta</translation>
    </message>
    <message>
        <source>It can attack zombies in the air.</source>
        <translation>Puede atacar a zombis en el aire.</translation>
    </message>
    <message>
        <source>Turn on %1</source>
        <translation>Activar %1</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>Desactivar %1</translation>
    </message>
    <message>
        <source>Tiles per lane</source>
        <translation>Casillas por carril</translation>
    </message>
    <message>
        <source>Set the width</source>
        <translation>Fijar el ancho</translation>
    </message>
    <message>
        <source>Garden</source>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Catalogue…</source>
        <translation>Catálogo…</translation>
    </message>
    <message>
        <source>Catalogue</source>
        <translation>Catálogo</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>A plant hurts only zombies that it can attack.</source>
        <translation>Una planta solo daña a los zombis que puede atacar.</translation>
    </message>
    <message>
        <source>Volley</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Every plant in a lane fires, not just the outermost.</source>
        <translation>Disparan todas las plantas del carril, no solo la más exterior.</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Presupuesto</translation>
    </message>
    <message>
        <source>Set the budget</source>
        <translation>Fijar el presupuesto</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Ronda %1 de %2</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move over the tiles and the street</source>
        <translation>Moverse por las casillas y la calle</translation>
    </message>
    <message>
        <source>Space or Enter</source>
        <translation>Espacio o Intro</translation>
    </message>
    <message>
        <source>Take a card; pick up or put down a plant or zombie</source>
        <translation>Tomar una carta; levantar o soltar una planta o un zombi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supr</translation>
    </message>
    <message>
        <source>Remove a plant or zombie</source>
        <translation>Quitar una planta o un zombi</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>Tecla Menú</translation>
    </message>
    <message>
        <source>Open the tile&apos;s and the lane&apos;s menu</source>
        <translation>Abrir el menú de la casilla y del carril</translation>
    </message>
    <message>
        <source>Drag zombies here</source>
        <translation>Arrastra zombis aquí</translation>
    </message>
    <message>
        <source>Defended!</source>
        <translation>¡Defendido!</translation>
    </message>
    <message>
        <source>Brains eaten!</source>
        <translation>¡Adiós, cerebro!</translation>
    </message>
    <message>
        <source>Stalemate</source>
        <translation>Estancado</translation>
    </message>
    <message>
        <source>There are no lanes. Add one to begin.</source>
        <translation>No hay carriles. Añade uno para empezar.</translation>
    </message>
    <message>
        <source>Misplaced: %1</source>
        <translation>Mal ubicada: %1</translation>
    </message>
    <message>
        <source>Let go to remove %1.</source>
        <translation>Suelta para quitar %1.</translation>
    </message>
    <message>
        <source>Choose a place for %1. Shift places several; Esc cancels.</source>
        <translation>Elige un lugar para %1. Mayús coloca varios; Esc cancela.</translation>
    </message>
    <message>
        <source>Name of the query</source>
        <translation>Nombre de la consulta</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>Carril</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condición</translation>
    </message>
    <message>
        <source>Remove the query</source>
        <translation>Quitar la consulta</translation>
    </message>
    <message>
        <source>New query</source>
        <translation>Nueva consulta</translation>
    </message>
    <message>
        <source>gives sun</source>
        <translation>da soles</translation>
    </message>
    <message>
        <source>power over 3</source>
        <translation>potencia mayor que 3</translation>
    </message>
    <message>
        <source>toughness over 5</source>
        <translation>aguante mayor que 5</translation>
    </message>
    <message>
        <source>damage − period is even</source>
        <translation>daño − frecuencia es par</translation>
    </message>
    <message>
        <source>suits a roof, and can attack a balloonZombie</source>
        <translation>apta para techo y puede atacar a un balloonZombie</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>En blanco</translation>
    </message>
    <message>
        <source>Query %1</source>
        <translation>Consulta %1</translation>
    </message>
    <message>
        <source>Add a query</source>
        <translation>Añadir consulta</translation>
    </message>
    <message>
        <source>Edit the query</source>
        <translation>Editar la consulta</translation>
    </message>
    <message>
        <source>What is tested</source>
        <translation>Qué se evalúa</translation>
    </message>
    <message>
        <source>Specialty</source>
        <translation>Especialidad</translation>
    </message>
    <message>
        <source>Suits</source>
        <translation>Apta para</translation>
    </message>
    <message>
        <source>Can attack</source>
        <translation>Puede atacar</translation>
    </message>
    <message>
        <source>Joined to a second stat by</source>
        <translation>Unido a un segundo atributo por</translation>
    </message>
    <message>
        <source>alone</source>
        <translation>solo</translation>
    </message>
    <message>
        <source>The second stat, specialty, terrain or zombie</source>
        <translation>El segundo atributo, especialidad, terreno o zombi</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Comparado con</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Quitar la condición</translation>
    </message>
    <message>
        <source>Click a lane, then select a purchase in the list.</source>
        <translation>Haz clic en un carril y elige una compra de la lista.</translation>
    </message>
    <message>
        <source>Plant a purchase</source>
        <translation>Plantar una compra</translation>
    </message>
    <message>
        <source>A list of plants to check</source>
        <translation>Lista de plantas para comprobar</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Plant the selected row in lane %1</source>
        <translation>Plantar la fila elegida en el carril %1</translation>
    </message>
    <message>
        <source>Plant these lines</source>
        <translation>Plantar estas líneas</translation>
    </message>
    <message>
        <source>Plant the cheapest defence</source>
        <translation>Plantar la defensa más barata</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centro</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>Anclar en</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar tamaño</translation>
    </message>
    <message>
        <source>Bomberman, the exit or a bomb was in the part cut off. Undo brings it back.</source>
        <translation>Bomberman, la salida o una bomba estaba en la parte recortada. Deshacer lo recupera.</translation>
    </message>
    <message>
        <source>Bricks</source>
        <translation>Ladrillos</translation>
    </message>
    <message>
        <source>Pillared arena</source>
        <translation>Arena con pilares</translation>
    </message>
    <message>
        <source>Perfect maze</source>
        <translation>Laberinto perfecto</translation>
    </message>
    <message>
        <source>The same seed gives the same level.</source>
        <translation>La misma semilla da el mismo nivel.</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Generate a level</source>
        <translation>Generar un nivel</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Draw a line</source>
        <translation>Dibujar una línea</translation>
    </message>
    <message>
        <source>Draw a rectangle</source>
        <translation>Dibujar un rectángulo</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>Move Bomberman</source>
        <translation>Mover a Bomberman</translation>
    </message>
    <message>
        <source>Move the exit</source>
        <translation>Mover la salida</translation>
    </message>
    <message>
        <source>Place a bomb</source>
        <translation>Poner una bomba</translation>
    </message>
    <message>
        <source>Change a bomb</source>
        <translation>Cambiar una bomba</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Borrar la selección</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>At tick</source>
        <translation>Instante</translation>
    </message>
    <message>
        <source>Apply the blasts</source>
        <translation>Aplicar explosiones</translation>
    </message>
    <message>
        <source>The bombs are spent, and the bricks that they reached are gone.</source>
        <translation>Las bombas se gastaron y los ladrillos alcanzados ya no están.</translation>
    </message>
    <message>
        <source>Make the board what the placed bombs leave of it.</source>
        <translation>Deja el tablero como queda tras las bombas colocadas.</translation>
    </message>
    <message>
        <source>Bombs</source>
        <translation>Bombas</translation>
    </message>
    <message>
        <source>Range in cells</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>How many cells a blast covers each way.</source>
        <translation>Cuántas casillas cubre una explosión en cada dirección.</translation>
    </message>
    <message>
        <source>Copy as a Python matrix</source>
        <translation>Copiar como matriz de Python</translation>
    </message>
    <message>
        <source>Generate…</source>
        <translation>Generar…</translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation>Tamaño…</translation>
    </message>
    <message>
        <source>Resize the board</source>
        <translation>Cambiar el tamaño del tablero</translation>
    </message>
    <message>
        <source>Flip left and right</source>
        <translation>Voltear en horizontal</translation>
    </message>
    <message>
        <source>Flip top and bottom</source>
        <translation>Voltear en vertical</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit to the window</source>
        <translation>Ajustar a la ventana</translation>
    </message>
    <message>
        <source>Before tick 0</source>
        <translation>Antes del instante 0</translation>
    </message>
    <message>
        <source>Tick %1 of %2</source>
        <translation>Instante %1 de %2</translation>
    </message>
    <message>
        <source>Copied as a Python matrix.</source>
        <translation>Copiado como matriz de Python.</translation>
    </message>
    <message>
        <source>Move the cursor; with Shift, ten cells</source>
        <translation>Mover el cursor; con Mayús, diez casillas</translation>
    </message>
    <message>
        <source>Use the tool; twice for a line, rectangle or selection</source>
        <translation>Usar la herramienta; dos veces para línea, rectángulo o selección</translation>
    </message>
    <message>
        <source>Erase the selection or the cell</source>
        <translation>Borrar la selección o la casilla</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Zoom about the pointer</source>
        <translation>Zoom en torno al puntero</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Desplazar</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Hormigón</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Bomberman</source>
        <translation>Bomberman</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Bomb</source>
        <translation>Bomba</translation>
    </message>
    <message>
        <source>CSV, standard (*.csv)</source>
        <translation>CSV estándar (*.csv)</translation>
    </message>
    <message>
        <source>CSV for Excel in my language (*.csv)</source>
        <translation>CSV para Excel en mi idioma (*.csv)</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Export all tables: each table&apos;s name is added to this one</source>
        <translation>Exportar todas las tablas: el nombre de cada una se añade a este</translation>
    </message>
    <message>
        <source>Export all tables</source>
        <translation>Exportar todas las tablas</translation>
    </message>
    <message>
        <source>Replace these files?

%1</source>
        <translation>¿Reemplazar estos archivos?

%1</translation>
    </message>
    <message>
        <source>Exported %1 tables to %2</source>
        <translation>Se exportaron %1 tablas a %2</translation>
    </message>
    <message>
        <source>Playbench scenarios (*.playbench)</source>
        <translation>Escenarios de Playbench (*.playbench)</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>El archivo cambió</translation>
    </message>
    <message>
        <source>Another program changed “%1” after it was opened here. Save under another name to keep both versions.</source>
        <translation>Otro programa cambió «%1» después de abrirlo aquí. Guarda con otro nombre para conservar ambas versiones.</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>Cambios sin guardar</translation>
    </message>
    <message>
        <source>Save the changes to “%1” in the %2 tab?</source>
        <translation>¿Guardar los cambios de «%1» en la pestaña %2?</translation>
    </message>
    <message>
        <source>“%1” was deleted or moved by another program. Your version is still here: save to keep it.</source>
        <translation>Otro programa borró o movió «%1». Tu versión sigue aquí: guárdala para conservarla.</translation>
    </message>
    <message>
        <source>Another program changed “%1”. Your version is still here.</source>
        <translation>Otro programa cambió «%1». Tu versión sigue aquí.</translation>
    </message>
    <message>
        <source>Save mine as…</source>
        <translation>Guardar la mía como…</translation>
    </message>
    <message>
        <source>Open theirs</source>
        <translation>Abrir la otra</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>About Playbench</source>
        <translation>Acerca de Playbench</translation>
    </message>
    <message>
        <source>Playbench %1

Four programming exercises, made playable. It is an unofficial teaching and fan tool with art of its own, under the MIT licence. The games&apos; names belong to their owners.

Species and move figures come from @pkmn/dex (MIT). The Formula 1 rules were fitted against F1DB (CC BY 4.0).</source>
        <translation>Playbench %1

Cuatro ejercicios de programación, hechos juego. Es una herramienta no oficial, didáctica y de aficionados, con gráficos propios, bajo la licencia MIT. Los nombres de los juegos pertenecen a sus dueños.

Los datos de especies y movimientos vienen de @pkmn/dex (MIT). Las reglas de Fórmula 1 se ajustaron con F1DB (CC BY 4.0).</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Importando %1…</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>What it gives</source>
        <translation>Qué se obtiene</translation>
    </message>
    <message>
        <source>What the file holds</source>
        <translation>Qué contiene el archivo</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>The file last open here, %1, is gone.</source>
        <translation>El último archivo abierto aquí, %1, ya no existe.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Deshacer: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rehacer: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual for this tab</source>
        <translation>&amp;Manual de esta pestaña</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>Atajos de &amp;teclado</translation>
    </message>
    <message>
        <source>&amp;About Playbench</source>
        <translation>&amp;Acerca de Playbench</translation>
    </message>
    <message>
        <source>Main toolbar</source>
        <translation>Barra principal</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Juegos</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Animate</source>
        <translation>&amp;Animar</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>Autosave is not working, so save your work yourself.</source>
        <translation>El guardado automático no funciona: guarda tú tu trabajo.</translation>
    </message>
    <message>
        <source>%1, changed %2</source>
        <translation>%1, modificado: %2</translation>
    </message>
    <message>
        <source>Unsaved work was found</source>
        <translation>Hay trabajo sin guardar</translation>
    </message>
    <message>
        <source>Playbench did not close properly. Bring this work back?

%1</source>
        <translation>Playbench no se cerró bien. ¿Recuperar este trabajo?

%1</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Reposition %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>The battle starts again with this change. Undo brings its turns back.</source>
        <translation>Con este cambio, el combate empieza de nuevo. Deshacer recupera sus turnos.</translation>
    </message>
    <message>
        <source>The season&apos;s own</source>
        <translation>El de la temporada</translation>
    </message>
    <message>
        <source>Choose who goes in next.</source>
        <translation>Elige quién entra ahora.</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Your chance of a knockout, by uses</source>
        <translation>Tu probabilidad de K. O., por usos</translation>
    </message>
    <message>
        <source>The rival&apos;s chance of a knockout, by uses</source>
        <translation>Probabilidad de K. O. del rival, por usos</translation>
    </message>
    <message>
        <source>The stewards&apos; decisions: take points from a driver or team, or exclude one from the season.</source>
        <translation>Las decisiones de los comisarios: restar puntos a un piloto o equipo, o excluirlo de la temporada.</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>Tamaño del te&amp;xto</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>For a projector</source>
        <translation>Para un proyector</translation>
    </message>
    <message>
        <source>%1, by %2:</source>
        <translation>%1, de %2:</translation>
    </message>
    <message>
        <source>%1 HP</source>
        <translation>%1 PS</translation>
    </message>
    <message>
        <source>Drawing the chart…</source>
        <translation>Dibujando el gráfico…</translation>
    </message>
    <message>
        <source>Stopped before it was done.</source>
        <translation>Se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Show only the rows that hold…</source>
        <translation>Mostrar solo las filas que contengan…</translation>
    </message>
    <message>
        <source>Close the filter</source>
        <translation>Cerrar el filtro</translation>
    </message>
    <message>
        <source>Counting the purchases…</source>
        <translation>Contando las compras…</translation>
    </message>
    <message>
        <source>Finding the routes…</source>
        <translation>Buscando las rutas…</translation>
    </message>
    <message>
        <source>The folder of “%1” was renamed, moved or deleted. Your version is still here: save to keep it.</source>
        <translation>La carpeta de «%1» se renombró, se movió o se borró. Tu versión sigue aquí: guárdala para conservarla.</translation>
    </message>
    <message>
        <source>&amp;Filter the table</source>
        <translation>&amp;Filtrar la tabla</translation>
    </message>
    <message>
        <source>Export: %1</source>
        <translation>Exportar: %1</translation>
    </message>
    <message>
        <source>Exported %1, with %2 beside it</source>
        <translation>Se exportó %1, con %2 al lado</translation>
    </message>
    <message>
        <source>This table is not worked out yet, so nothing was copied.</source>
        <translation>Esta tabla aún no está calculada, así que no se copió nada.</translation>
    </message>
    <message>
        <source>Everything Playbench reads</source>
        <translation>Todo lo que lee Playbench</translation>
    </message>
    <message>
        <source>Start “%1”</source>
        <translation>Empezar «%1»</translation>
    </message>
    <message>
        <source>Add to “%1”</source>
        <translation>Añadir a «%1»</translation>
    </message>
    <message>
        <source>It has no headings</source>
        <translation>No tiene encabezados</translation>
    </message>
    <message>
        <source>Start a new scenario</source>
        <translation>Empezar un escenario nuevo</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Leer como</translation>
    </message>
    <message>
        <source>Empty is</source>
        <translation>Lo vacío es</translation>
    </message>
    <message>
        <source>A space is</source>
        <translation>Un espacio es</translation>
    </message>
    <message>
        <source>“%1” is</source>
        <translation>«%1» es</translation>
    </message>
    <message>
        <source>Role of the column “%1”</source>
        <translation>Función de la columna «%1»</translation>
    </message>
    <message>
        <source>%1 faces %2.</source>
        <translation>%1 se enfrenta a %2.</translation>
    </message>
    <message>
        <source>P%1: %2 pts</source>
        <translation>%1.º: %2 pts</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Show the sheet&apos;s example</source>
        <translation>Ver el ejemplo original</translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation>Pasos: %1</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Consulta</translation>
    </message>
    <message>
        <source>Type a call, and press Enter</source>
        <translation>Escribe una consulta y pulsa Intro</translation>
    </message>
    <message>
        <source>Other calls</source>
        <translation>Otras consultas</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Run them anyway? A program could then read, change or send any file of yours.</source>
        <translation>¿Ejecutarlos de todos modos? Un programa podría leer, cambiar o enviar cualquier archivo tuyo.</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>correctas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 passes all %2 cases.</source>
        <translation>%1 supera los %2 casos.</translation>
    </message>
    <message>
        <source>The program has no %1. If it goes by another name, type that below.</source>
        <translation>El programa no tiene %1. Si se llama de otra forma, escríbela abajo.</translation>
    </message>
    <message>
        <source>The student chooses this item&apos;s form, so it is not checked.</source>
        <translation>La forma de este punto la elige el estudiante, así que no se corrige.</translation>
    </message>
    <message>
        <source>%1 could not be run.</source>
        <translation>No se pudo ejecutar %1.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Veredictos</translation>
    </message>
    <message>
        <source>Cases from</source>
        <translation>Casos con</translation>
    </message>
    <message>
        <source>The sheet&apos;s data</source>
        <translation>Los datos del enunciado</translation>
    </message>
    <message>
        <source>The open scenario</source>
        <translation>El escenario abierto</translation>
    </message>
    <message>
        <source>Its name in the program</source>
        <translation>Su nombre en el programa</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Esperado</translation>
    </message>
    <message>
        <source>Got</source>
        <translation>Obtenido</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Corrigiendo…</translation>
    </message>
    <message>
        <source>Write your answers in %1, which starts with the data below.</source>
        <translation>Escribe tus respuestas en %1, que empieza con estos datos.</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Export class kit</source>
        <translation>Exportar material de clase</translation>
    </message>
    <message>
        <source>Choose a folder for the kit: %1</source>
        <translation>Elige una carpeta para el material: %1</translation>
    </message>
    <message>
        <source>Check my program…</source>
        <translation>Corregir mi programa…</translation>
    </message>
    <message>
        <source>Check my program</source>
        <translation>Corregir mi programa</translation>
    </message>
    <message>
        <source>Programs (%1)</source>
        <translation>Programas (%1)</translation>
    </message>
    <message>
        <source>Present (F5)</source>
        <translation>Presentar (F5)</translation>
    </message>
    <message>
        <source>Export class kit…</source>
        <translation>Exportar material…</translation>
    </message>
    <message>
        <source>Picture of the call</source>
        <translation>Imagen de la consulta</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Presentar</translation>
    </message>
    <message>
        <source>Page Up and Page Down change the item. Esc leaves.</source>
        <translation>Re Pág y Av Pág cambian de punto. Esc sale.</translation>
    </message>
    <message>
        <source>&amp;Present the exercise</source>
        <translation>&amp;Presentar el ejercicio</translation>
    </message>
    <message>
        <source>Not possible. %1</source>
        <translation>No es posible. %1</translation>
    </message>
    <message>
        <source>Students&apos; answers may differ. Playbench&apos;s own:</source>
        <translation>Las respuestas de los estudiantes pueden variar. La de Playbench:</translation>
    </message>
    <message>
        <source>Type the row and then the column, such as “4, 1”.</source>
        <translation>Escribe la fila y luego la columna, como «4, 1».</translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation>Frontera</translation>
    </message>
    <message>
        <source>Visited</source>
        <translation>Visitada</translation>
    </message>
    <message>
        <source>Came from</source>
        <translation>Vino de</translation>
    </message>
    <message>
        <source>Route found</source>
        <translation>Ruta hallada</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Free route</source>
        <translation>Ruta libre</translation>
    </message>
    <message>
        <source>Bomb route</source>
        <translation>Ruta con bombas</translation>
    </message>
    <message>
        <source>His bombs</source>
        <translation>Sus bombas</translation>
    </message>
    <message>
        <source>Ticks he waits</source>
        <translation>Instantes de espera</translation>
    </message>
    <message>
        <source>Kills him</source>
        <translation>Lo mata</translation>
    </message>
    <message>
        <source>Near</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Open to him</source>
        <translation>A su alcance</translation>
    </message>
    <message>
        <source>Unsafe to bomb</source>
        <translation>Romperlo lo mata</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Burns next tick</source>
        <translation>Arde al siguiente</translation>
    </message>
    <message>
        <source>Burns soon</source>
        <translation>Arde pronto</translation>
    </message>
    <message>
        <source>Tick it goes off</source>
        <translation>Cuándo estalla</translation>
    </message>
    <message>
        <source>The cells that it has looked at, and the steps of the route that it found.</source>
        <translation>Las casillas que ha mirado, y los pasos de la ruta que halló.</translation>
    </message>
    <message>
        <source>Finding a plan…</source>
        <translation>Buscando un plan…</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>Algoritmo</translation>
    </message>
    <message>
        <source>Pasted as a piece. Drag it into place.</source>
        <translation>Se pegó como una pieza. Arrástrala a su sitio.</translation>
    </message>
    <message>
        <source>Use as the whole level</source>
        <translation>Usar como nivel entero</translation>
    </message>
    <message>
        <source>Cell %1 of %2</source>
        <translation>Casilla %1 de %2</translation>
    </message>
    <message>
        <source>Space or Ctrl and drag, or the middle button</source>
        <translation>Arrastrar con Espacio o Ctrl, o el botón central</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>row, column</source>
        <translation>fila, columna</translation>
    </message>
    <message>
        <source>The searches are drawn on boards of up to 1,024 × 1,024 cells. The Search table has no such limit.</source>
        <translation>Las búsquedas se dibujan en tableros de hasta 1024 × 1024 casillas. La tabla Búsqueda no tiene ese límite.</translation>
    </message>
    <message>
        <source>Following it kills him at tick %1.</source>
        <translation>Seguirla lo mata en el instante %1.</translation>
    </message>
    <message>
        <source>Following it without hiding kills him at tick %1.</source>
        <translation>Seguirla sin esconderse lo mata en el instante %1.</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Volver atrás</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>He has one bomb at a time: the last has yet to go off.</source>
        <translation>Solo tiene una bomba a la vez, y la última aún no ha estallado.</translation>
    </message>
    <message>
        <source>There is a bomb here already.</source>
        <translation>Aquí ya hay una bomba.</translation>
    </message>
    <message>
        <source>From here: %1</source>
        <translation>Desde aquí: %1</translation>
    </message>
    <message>
        <source>Hint: %1. That way you can win at tick %2.</source>
        <translation>Pista: %1. Así puedes ganar en el instante %2.</translation>
    </message>
    <message>
        <source>A blast gets you at tick %1.</source>
        <translation>Una explosión te alcanza en el instante %1.</translation>
    </message>
    <message>
        <source>Tick %1.</source>
        <translation>Instante %1.</translation>
    </message>
    <message>
        <source>You reach the exit at tick %1!</source>
        <translation>¡Llegas a la salida en el instante %1!</translation>
    </message>
    <message>
        <source>Hollow rectangle</source>
        <translation>Rectángulo hueco</translation>
    </message>
    <message>
        <source>The searches look for a free route, and break no bricks.</source>
        <translation>Las búsquedas buscan una ruta libre, y no rompen ladrillos.</translation>
    </message>
    <message>
        <source>wins %1</source>
        <translation>gana %1</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Pensando…</translation>
    </message>
    <message>
        <source>Chart of your chance by turn</source>
        <translation>Gráfico de tu probabilidad por turno</translation>
    </message>
    <message>
        <source>The rival is thinking…</source>
        <translation>El rival está pensando…</translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Drop the later turns, and choose again. Undo brings them back.</source>
        <translation>Descarta los turnos siguientes y vuelve a elegir. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>in battle</source>
        <translation>en combate</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Reflexión</translation>
    </message>
    <message>
        <source>The search&apos;s iterations for each decision, for the advice and for an expert rival.</source>
        <translation>Las iteraciones de la búsqueda en cada decisión, para el consejo y para un rival experto.</translation>
    </message>
    <message>
        <source>A foe can put only one of a team to sleep at a time.</source>
        <translation>El rival solo puede dormir a uno del equipo a la vez.</translation>
    </message>
    <message>
        <source>Only one of a team can be frozen at a time.</source>
        <translation>Solo uno del equipo puede estar congelado a la vez.</translation>
    </message>
    <message>
        <source>That cannot happen to this foe now.</source>
        <translation>Ahora eso no puede pasarle a este rival.</translation>
    </message>
    <message>
        <source>On to a real battle</source>
        <translation>A un combate de verdad</translation>
    </message>
    <message>
        <source>Red and Blue&apos;s rules, against a rival that fights back.</source>
        <translation>Las reglas de Rojo y Azul, contra un rival que responde.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Turn %1: %2</source>
        <translation>Turno %1: %2</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>El resultado</translation>
    </message>
    <message>
        <source>%1 of its hits are critical.</source>
        <translation>El %1 de sus golpes son críticos.</translation>
    </message>
    <message>
        <source>Type each species, or the start of it, and press Enter. An empty line ends the team.</source>
        <translation>Escribe cada especie, o su comienzo, y pulsa Intro. Deja una línea vacía para terminar.</translation>
    </message>
    <message>
        <source>Pokémon %1</source>
        <translation>Pokémon %1</translation>
    </message>
    <message>
        <source>Use this team</source>
        <translation>Usar este equipo</translation>
    </message>
    <message>
        <source>Fainted</source>
        <translation>Debilitado</translation>
    </message>
    <message>
        <source>Type a team…</source>
        <translation>Escribir un equipo…</translation>
    </message>
    <message>
        <source>Random team</source>
        <translation>Equipo al azar</translation>
    </message>
    <message>
        <source>Saving puts this level in the place of the one in “%1”. Use Save as to keep both.</source>
        <translation>Al guardar, este nivel sustituye al de «%1». Usa Guardar como para conservar ambos.</translation>
    </message>
    <message>
        <source>Left here, this removes Bomberman, the exit or a bomb: it is covered, or beyond the edge.</source>
        <translation>Si lo dejas aquí se pierde Bomberman, la salida o una bomba: queda debajo, o fuera del borde.</translation>
    </message>
    <message>
        <source>Range: %1. Fuse: %2.</source>
        <translation>Alcance: %1. Mecha: %2.</translation>
    </message>
    <message>
        <source>A bomb&apos;s number is the tick that it is set for.</source>
        <translation>El número de una bomba es el instante para el que está fijada.</translation>
    </message>
    <message>
        <source>When the bombs that you place go off. Click a bomb to change its own tick, or select several to shift them together.</source>
        <translation>Cuándo estallan las bombas que coloques. Haz clic en una bomba para cambiar su instante, o selecciona varias para moverlas juntas.</translation>
    </message>
    <message>
        <source>Open a real season…</source>
        <translation>Abrir una temporada real…</translation>
    </message>
    <message>
        <source>Not in this race: %1.</source>
        <translation>No están en esta carrera: %1.</translation>
    </message>
    <message>
        <source>A known absence</source>
        <translation>Es una ausencia conocida</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Cara a cara</translation>
    </message>
    <message>
        <source>Drag a driver to a place. Right-click one for a penalty, DNF or DSQ.</source>
        <translation>Arrastra un piloto a su puesto. Haz clic derecho para una sanción, DNF o DSQ.</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>Sanciones</translation>
    </message>
    <message>
        <source>The race time or the gap to the winner, before any penalty: 45:39.054, +3.21 or +1 lap.</source>
        <translation>El tiempo de carrera o la diferencia con el ganador, antes de sanciones: 45:39.054, +3.21 o +1 vuelta.</translation>
    </message>
    <message>
        <source>Close the gaps in the order</source>
        <translation>Cerrar los huecos del orden</translation>
    </message>
    <message>
        <source>Open a real season</source>
        <translation>Abrir una temporada real</translation>
    </message>
    <message>
        <source>Get &lt;b&gt;f1db-csv.zip&lt;/b&gt; from &lt;a href=&apos;%1&apos;&gt;F1DB&apos;s releases&lt;/a&gt; (CC BY 4.0). It has every season since 1950, and needs no connection afterwards.</source>
        <translation>Descarga &lt;b&gt;f1db-csv.zip&lt;/b&gt; de &lt;a href=&apos;%1&apos;&gt;las versiones de F1DB&lt;/a&gt; (CC BY 4.0). Tiene todas las temporadas desde 1950, y después no necesita conexión.</translation>
    </message>
    <message>
        <source>Use the last one again</source>
        <translation>Volver a usar el último</translation>
    </message>
    <message>
        <source>Every season, from F1DB</source>
        <translation>Todas las temporadas, de F1DB</translation>
    </message>
    <message>
        <source>Choose the file…</source>
        <translation>Elegir el archivo…</translation>
    </message>
    <message>
        <source>One season, downloaded now</source>
        <translation>Una temporada, descargada ahora</translation>
    </message>
    <message>
        <source>F1DB&apos;s release</source>
        <translation>La versión de F1DB</translation>
    </message>
    <message>
        <source>F1DB&apos;s CSV files (*.zip *.csv)</source>
        <translation>Archivos CSV de F1DB (*.zip *.csv)</translation>
    </message>
    <message>
        <source>Gap to the leader after each round</source>
        <translation>Diferencia con el líder tras cada ronda</translation>
    </message>
    <message>
        <source>Gap to the leader</source>
        <translation>Diferencia con el líder</translation>
    </message>
    <message>
        <source>The league&apos;s name</source>
        <translation>Nombre de la liga</translation>
    </message>
    <message>
        <source>Rename the league</source>
        <translation>Renombrar la liga</translation>
    </message>
    <message>
        <source>What to share</source>
        <translation>Qué compartir</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logo</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Elegir una imagen…</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Quitar el logo</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Copiar la imagen</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>La imagen está en el portapapeles.</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Copiar como texto</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Guardar…</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Guardar la imagen</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>Dibujos SVG (*.svg)</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Pictures (*.png *.jpg *.jpeg *.svg *.gif *.bmp)</source>
        <translation>Imágenes (*.png *.jpg *.jpeg *.svg *.gif *.bmp)</translation>
    </message>
    <message>
        <source>“%1” is not a picture that can be read.</source>
        <translation>«%1» no es una imagen que se pueda leer.</translation>
    </message>
    <message>
        <source>The team loses them too</source>
        <translation>La escudería también los pierde</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Puestos</translation>
    </message>
    <message>
        <source>Points penalty</source>
        <translation>Sanción de puntos</translation>
    </message>
    <message>
        <source>Remove a penalty</source>
        <translation>Quitar una sanción</translation>
    </message>
    <message>
        <source>…from round</source>
        <translation>…desde la ronda</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>El principio</translation>
    </message>
    <message>
        <source>worst %1 dropped from round %2</source>
        <translation>descartes: %1, desde la ronda %2</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>la pole</translation>
    </message>
    <message>
        <source>Edited: these are not the sheets&apos; values.</source>
        <translation>Editado: no son los valores del enunciado.</translation>
    </message>
    <message>
        <source>Edited. It was: %1</source>
        <translation>Editado. Antes: %1</translation>
    </message>
    <message>
        <source>Restore the sheets&apos; values</source>
        <translation>Restaurar los valores del enunciado</translation>
    </message>
    <message>
        <source>Copy as Haskell, for the combat sheet</source>
        <translation>Copiar en Haskell, para el enunciado de combate</translation>
    </message>
    <message>
        <source>Copy as Prolog, for the terrain sheet</source>
        <translation>Copiar en Prolog, para el enunciado de terrenos</translation>
    </message>
    <message>
        <source>Save as a puzzle…</source>
        <translation>Guardar como reto…</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Lane %1</source>
        <translation>Carril %1</translation>
    </message>
    <message>
        <source>Click to change the lane.</source>
        <translation>Haz clic para cambiar el carril.</translation>
    </message>
    <message>
        <source>Not won. %1</source>
        <translation>Reto no superado. %1</translation>
    </message>
    <message>
        <source>A tip for the player</source>
        <translation>Un consejo para quien juegue</translation>
    </message>
    <message>
        <source>Save as a puzzle</source>
        <translation>Guardar como reto</translation>
    </message>
    <message>
        <source>%1-puzzle</source>
        <translation>%1-reto</translation>
    </message>
    <message>
        <source>The puzzle is in %1. Whoever opens that file can play it.</source>
        <translation>El reto está en %1. Quien abra ese archivo podrá jugarlo.</translation>
    </message>
    <message>
        <source>For &amp;teachers</source>
        <translation>Para &amp;docentes</translation>
    </message>
    <message>
        <source>The later turns are dropped. Undo brings them back.</source>
        <translation>Se descartaron los turnos siguientes. Deshacer los recupera.</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>Three stars for the cheapest win, and two for up to a quarter more.</source>
        <translation>Tres estrellas si ganas con lo mínimo, y dos con hasta un cuarto más.</translation>
    </message>
    <message>
        <source>Copied, without reach and volley: the sheet has neither.</source>
        <translation>Copiado, sin alcance ni ráfaga: el enunciado no los tiene.</translation>
    </message>
    <message>
        <source>This tab holds newer work, so “%1” is kept, and will be offered at the next start.</source>
        <translation>Esta pestaña tiene trabajo más reciente, así que «%1» se conserva y se ofrecerá en el próximo inicio.</translation>
    </message>
    <message>
        <source>You win, on turn %1.</source>
        <translation>Ganas, en el turno %1.</translation>
    </message>
    <message>
        <source>The rival wins, on turn %1.</source>
        <translation>Gana el rival, en el turno %1.</translation>
    </message>
    <message>
        <source>The battle ends in a tie, on turn %1.</source>
        <translation>El combate termina en empate, en el turno %1.</translation>
    </message>
    <message>
        <source>Looking back at turn %1.</source>
        <translation>Estás repasando el turno %1.</translation>
    </message>
    <message>
        <source>Choose who comes out next.</source>
        <translation>Elige quién sale ahora.</translation>
    </message>
    <message>
        <source>Turn %1: choose a move, or press 1 to 4.</source>
        <translation>Turno %1: elige un movimiento, o pulsa del 1 al 4.</translation>
    </message>
    <message>
        <source>All that has happened. Click a line to see it again.</source>
        <translation>Todo lo ocurrido. Pulsa una línea para volver a verla.</translation>
    </message>
    <message>
        <source>What each move of the two in battle would do now.</source>
        <translation>Lo que haría ahora cada movimiento de los dos que luchan.</translation>
    </message>
    <message>
        <source>Each of yours against each of theirs, one on one.</source>
        <translation>Cada uno de los tuyos contra cada uno de los suyos.</translation>
    </message>
    <message>
        <source>The text is on the clipboard.</source>
        <translation>El texto está en el portapapeles.</translation>
    </message>
    <message>
        <source>Copy your team for Showdown</source>
        <translation>Copiar tu equipo para Showdown</translation>
    </message>
    <message>
        <source>Copy the rival&apos;s team for Showdown</source>
        <translation>Copiar el equipo rival para Showdown</translation>
    </message>
    <message>
        <source>Not seen yet</source>
        <translation>Aún sin ver</translation>
    </message>
    <message>
        <source>Your chance is about %1, and your best choice is to switch to %2.</source>
        <translation>Tu probabilidad ronda el %1, y lo mejor es cambiar a %2.</translation>
    </message>
    <message>
        <source>Your chance is about %1, and your best move is %2.</source>
        <translation>Tu probabilidad ronda el %1, y tu mejor movimiento es %2.</translation>
    </message>
    <message>
        <source>Poster</source>
        <translation>Cartel</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Keep these changes</source>
        <translation>Conservar cambios</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Every result, with its points. Click one to edit it.</source>
        <translation>Cada resultado, con sus puntos. Pulsa uno para editarlo.</translation>
    </message>
    <message>
        <source>The drivers&apos; standings. Ctrl-click two for a head to head.</source>
        <translation>La clasificación de pilotos. Ctrl+clic en dos para compararlos.</translation>
    </message>
    <message>
        <source>The driver and the team that the exam asks for.</source>
        <translation>El piloto y la escudería que pide el examen.</translation>
    </message>
    <message>
        <source>The teams&apos; standings.</source>
        <translation>La clasificación de escuderías.</translation>
    </message>
    <message>
        <source>Each driver&apos;s place in each race.</source>
        <translation>El puesto de cada piloto en cada carrera.</translation>
    </message>
    <message>
        <source>Each driver&apos;s points and position after each round.</source>
        <translation>Los puntos y el puesto de cada piloto tras cada ronda.</translation>
    </message>
    <message>
        <source>This is a copy: click a round and drag its drivers, or try other points.</source>
        <translation>Esto es una copia: pulsa una ronda y arrastra a sus pilotos, o prueba otros puntos.</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>Supuesto: %1</translation>
    </message>
    <message>
        <source>A poster, with a logo or of one race…</source>
        <translation>Un cartel, con logo o de una carrera…</translation>
    </message>
    <message>
        <source>For an earlier round, use the main window&apos;s timeline.</source>
        <translation>Para una ronda anterior, usa la línea de tiempo de la ventana principal.</translation>
    </message>
    <message>
        <source>Round earlier</source>
        <translation>Adelantar ronda</translation>
    </message>
    <message>
        <source>Round later</source>
        <translation>Atrasar ronda</translation>
    </message>
    <message>
        <source>No race has been run: add a round, or open a file of results.</source>
        <translation>No se ha corrido ninguna carrera: añade una ronda, o abre un archivo de resultados.</translation>
    </message>
    <message>
        <source>After round %1 of %2, nobody is ahead.</source>
        <translation>Tras la ronda %1 de %2, nadie va por delante.</translation>
    </message>
    <message>
        <source>Outline: the most still possible.</source>
        <translation>Contorno: lo máximo aún posible.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>For the open scenario, as it is edited. Click a step to see it.</source>
        <translation>Del escenario abierto, según se edita. Pulsa un paso para verlo.</translation>
    </message>
    <message>
        <source>What is wrong or in doubt. Click a row to go there.</source>
        <translation>Lo que está mal o en duda. Pulsa una fila para ir allí.</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Export this table</source>
        <translation>Exportar esta tabla</translation>
    </message>
    <message>
        <source>That is too much to copy. Export it instead.</source>
        <translation>Es demasiado para copiar. Expórtalo.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>How each lane ends, and what its plants cost.</source>
        <translation>Cómo termina cada carril, y cuánto cuestan sus plantas.</translation>
    </message>
    <message>
        <source>Each round of the attack. Click one to see it.</source>
        <translation>Cada ronda del ataque. Pulsa una para verla.</translation>
    </message>
    <message>
        <source>What each plant costs, and what it does.</source>
        <translation>Cuánto cuesta cada planta, y qué hace.</translation>
    </message>
    <message>
        <source>The cheapest plants that hold each lane.</source>
        <translation>Las plantas más baratas que defienden cada carril.</translation>
    </message>
    <message>
        <source>Each plant alone against each zombie.</source>
        <translation>Cada planta sola contra cada zombi.</translation>
    </message>
    <message>
        <source>What the sheets ask about each line.</source>
        <translation>Lo que los enunciados preguntan de cada línea.</translation>
    </message>
    <message>
        <source>Everything that the budget can buy, for each terrain.</source>
        <translation>Todo lo que permite comprar el presupuesto, para cada terreno.</translation>
    </message>
    <message>
        <source>The plants that meet your conditions.</source>
        <translation>Las plantas que cumplen tus condiciones.</translation>
    </message>
    <message>
        <source>Whether each lane stands up to Dr. Zomboss.</source>
        <translation>Si cada carril le hace frente al Dr. Zomboss.</translation>
    </message>
    <message>
        <source>How many purchases the budget allows.</source>
        <translation>Cuántas compras permite el presupuesto.</translation>
    </message>
    <message>
        <source>No zombies are coming: drag some onto the street, on the right.</source>
        <translation>No viene ningún zombi: arrastra algunos a la calle, a la derecha.</translation>
    </message>
    <message>
        <source>Keep this garden</source>
        <translation>Conservar este jardín</translation>
    </message>
    <message>
        <source>Each plant needs ground that suits it.</source>
        <translation>Cada planta necesita un terreno que le sirva.</translation>
    </message>
    <message>
        <source>Start the attack</source>
        <translation>Empezar el ataque</translation>
    </message>
    <message>
        <source>Puts these plants into the garden under Build. Until then, Play changes nothing.</source>
        <translation>Pone estas plantas en el jardín de Crear. Hasta entonces, Jugar no cambia nada.</translation>
    </message>
    <message>
        <source>The hordes can only be changed under Build.</source>
        <translation>Las hordas solo se pueden cambiar en Crear.</translation>
    </message>
    <message>
        <source>Peashooter ×%1</source>
        <translation>Guisantera ×%1</translation>
    </message>
    <message>
        <source>Wall-nut %1</source>
        <translation>Gran nuez %1</translation>
    </message>
    <message>
        <source>%1 on a lily pad</source>
        <translation>%1 sobre nenúfar</translation>
    </message>
    <message>
        <source>%1 in a pot</source>
        <translation>%1 en maceta</translation>
    </message>
    <message>
        <source>What you have done so far. Backspace takes a move back.</source>
        <translation>Lo que has hecho hasta ahora. Retroceso deshace una jugada.</translation>
    </message>
    <message>
        <source>The shortest way out that breaks no brick.</source>
        <translation>La salida más corta sin romper ladrillos.</translation>
    </message>
    <message>
        <source>The level as the exam writes it.</source>
        <translation>El nivel como lo escribe el examen.</translation>
    </message>
    <message>
        <source>The way out that breaks the fewest bricks.</source>
        <translation>La salida que rompe menos ladrillos.</translation>
    </message>
    <message>
        <source>The level once the placed bombs have gone off.</source>
        <translation>El nivel una vez que estallan las bombas colocadas.</translation>
    </message>
    <message>
        <source>The level&apos;s figures, with the exam&apos;s.</source>
        <translation>Las cifras del nivel, con las del examen.</translation>
    </message>
    <message>
        <source>What he does at each tick. Click a row to see it.</source>
        <translation>Lo que hace en cada instante. Pulsa una fila para verlo.</translation>
    </message>
    <message>
        <source>The level and its plan, in figures.</source>
        <translation>El nivel y su plan, en cifras.</translation>
    </message>
    <message>
        <source>The order in which a search visits the cells.</source>
        <translation>El orden en que una búsqueda visita las casillas.</translation>
    </message>
    <message>
        <source>When each placed bomb goes off, and what it breaks.</source>
        <translation>Cuándo estalla cada bomba colocada, y qué rompe.</translation>
    </message>
    <message>
        <source>A worksheet, with no solution…</source>
        <translation>Una ficha, sin la solución…</translation>
    </message>
    <message>
        <source>Play, or go back to Build</source>
        <translation>Jugar, o volver a Crear</translation>
    </message>
    <message>
        <source>Distances, or a hint in Play</source>
        <translation>Distancias, o una pista al jugar</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation>Ruta más corta</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distancias</translation>
    </message>
    <message>
        <source>Searches compared</source>
        <translation>Comparar búsquedas</translation>
    </message>
    <message>
        <source>The board alone</source>
        <translation>Solo el tablero</translation>
    </message>
    <message>
        <source>Place Bomberman and the exit first, under Build.</source>
        <translation>Coloca antes a Bomberman y la salida, en Crear.</translation>
    </message>
    <message>
        <source>Take back a move in Play</source>
        <translation>Deshacer una jugada al jugar</translation>
    </message>
    <message>
        <source>Arrows move.
Space drops a bomb.
Enter waits a tick.</source>
        <translation>Las flechas mueven.
Espacio pone una bomba.
Intro espera un instante.</translation>
    </message>
    <message>
        <source>Steer him to the exit with the arrow keys, in as few ticks as you can.</source>
        <translation>Llévalo a la salida con las flechas, en el menor número de instantes.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>“%1” is cut short.</source>
        <translation>«%1» está recortada.</translation>
    </message>
    <message>
        <source>These have no rows: %1.</source>
        <translation>Estas no tienen filas: %1.</translation>
    </message>
    <message>
        <source>Not finished yet.</source>
        <translation>Aún no ha terminado.</translation>
    </message>
    <message>
        <source>There are no rows to export.</source>
        <translation>No hay filas que exportar.</translation>
    </message>
    <message>
        <source>This table is cut short.</source>
        <translation>Esta tabla está recortada.</translation>
    </message>
    <message>
        <source>As shown: the filter, order, columns and language on screen</source>
        <translation>Como se ve: el filtro, el orden, las columnas y el idioma de la pantalla</translation>
    </message>
    <message>
        <source>As shown</source>
        <translation>Como se ve</translation>
    </message>
    <message>
        <source>All data: every row and column, under fixed English names</source>
        <translation>Todos los datos: cada fila y columna, con nombres fijos en inglés</translation>
    </message>
    <message>
        <source>All data</source>
        <translation>Todos los datos</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Las primeras filas</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>%1 (may take hours)</source>
        <translation>%1 (puede tardar horas)</translation>
    </message>
    <message>
        <source>Each goes into a file of its own, with all its data.</source>
        <translation>Cada una va a su propio archivo, con todos sus datos.</translation>
    </message>
    <message>
        <source>Open one file, or several that belong together</source>
        <translation>Abrir un archivo, o varios que van juntos</translation>
    </message>
    <message>
        <source>Playbench turns four programming exercises into games that you can build, play and export to CSV.</source>
        <translation>Playbench convierte cuatro ejercicios de programación en juegos que puedes crear, jugar y exportar a CSV.</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Cerrar (Esc)</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Start from nothing</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>&amp;Library</source>
        <translation>&amp;Biblioteca</translation>
    </message>
    <message>
        <source>This &amp;table…</source>
        <translation>Esta &amp;tabla…</translation>
    </message>
    <message>
        <source>&amp;All tables…</source>
        <translation>To&amp;das las tablas…</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>&amp;Copiar la imagen</translation>
    </message>
    <message>
        <source>Save the &amp;picture…</source>
        <translation>Guardar la &amp;imagen…</translation>
    </message>
    <message>
        <source>Copy as te&amp;xt</source>
        <translation>Copiar como te&amp;xto</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The game “%1” has no page. Add one to viewOf, in ui/shell/pages.cpp.</source>
        <translation>El juego «%1» no tiene página. Añade una a viewOf, en ui/shell/pages.cpp.</translation>
    </message>
    <message>
        <source>Replay &amp;speed</source>
        <translation>&amp;Velocidad de la repetición</translation>
    </message>
    <message>
        <source>%1: puzzles</source>
        <translation>%1: retos</translation>
    </message>
    <message>
        <source>Play, or What if</source>
        <translation>Jugar, o ¿Y si…?</translation>
    </message>
    <message>
        <source>%1 crit.</source>
        <translation>%1 crít.</translation>
    </message>
    <message>
        <source>The changes on screen are only a what-if. Should they be saved as real?</source>
        <translation>Los cambios en pantalla son solo una suposición. ¿Quieres guardarlos como reales?</translation>
    </message>
    <message>
        <source>Save without them</source>
        <translation>Guardar sin ellos</translation>
    </message>
    <message>
        <source>Paste a calendar</source>
        <translation>Pegar un calendario</translation>
    </message>
    <message>
        <source>New season from this one</source>
        <translation>Temporada siguiente</translation>
    </message>
    <message>
        <source>Keeps the roster, the points and the calendar.</source>
        <translation>Conserva los pilotos, los puntos y el calendario.</translation>
    </message>
    <message>
        <source>Copy a calendar first: the rounds&apos; names, one a line. Those already here are left out.</source>
        <translation>Copia primero un calendario: los nombres de las rondas, uno por línea. Las que ya están se omiten.</translation>
    </message>
    <message>
        <source>Fill the races left</source>
        <translation>Rellenar el resto</translation>
    </message>
    <message>
        <source>Everybody finishes in the order of the standings.</source>
        <translation>Todos terminan en el orden del campeonato.</translation>
    </message>
    <message>
        <source>Title race</source>
        <translation>Por el título</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Categoría</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Who would be first under each year&apos;s points.</source>
        <translation>Quién iría primero con los puntos de cada año.</translation>
    </message>
    <message>
        <source>Every penalty and ruling. Click one to go to its race.</source>
        <translation>Todas las sanciones y resoluciones. Haz clic en una para ir a su carrera.</translation>
    </message>
    <message>
        <source>Scored %1. %2</source>
        <translation>Calculado %1. %2</translation>
    </message>
    <message>
        <source>The results that %1 already has stay in %2.</source>
        <translation>Los resultados que %1 ya tiene siguen en %2.</translation>
    </message>
    <message>
        <source>Move them too</source>
        <translation>Moverlos también</translation>
    </message>
    <message>
        <source>Erasing them instead changes nobody else&apos;s points.</source>
        <translation>Borrarlos no cambia los puntos de nadie más.</translation>
    </message>
    <message>
        <source>Erasing them instead moves everyone behind up, and changes these points:</source>
        <translation>Borrarlos hace subir a todos los que iban detrás, y cambia estos puntos:</translation>
    </message>
    <message>
        <source>%1 can leave the league and keep their results.</source>
        <translation>%1 puede dejar la liga y conservar sus resultados.</translation>
    </message>
    <message>
        <source>Leave, and keep the results</source>
        <translation>Dar de baja y conservarlos</translation>
    </message>
    <message>
        <source>Erase the results</source>
        <translation>Borrar los resultados</translation>
    </message>
    <message>
        <source>Give a class</source>
        <translation>Asignar una categoría</translation>
    </message>
    <message>
        <source>Is a reserve</source>
        <translation>Es reserva</translation>
    </message>
    <message>
        <source>Has left</source>
        <translation>De baja</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Right-click a driver for a class, or to make them a reserve.</source>
        <translation>Haz clic derecho en un piloto para darle una categoría o hacerlo reserva.</translation>
    </message>
    <message>
        <source>Licence points</source>
        <translation>Puntos de licencia</translation>
    </message>
    <message>
        <source>Overturned</source>
        <translation>Anulado</translation>
    </message>
    <message>
        <source>Every class</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Stewards&apos; log</source>
        <translation>Registro de los comisarios</translation>
    </message>
    <message>
        <source>Make it our own</source>
        <translation>Adoptar estos puntos</translation>
    </message>
    <message>
        <source>This is a league</source>
        <translation>Esto es una liga</translation>
    </message>
    <message>
        <source>It was read as a real Formula 1 season, so changes to it are labelled “what if”. This ends that.</source>
        <translation>Se leyó como una temporada real de Fórmula 1, así que sus cambios se rotulan como «supuesto». Esto lo evita.</translation>
    </message>
    <message>
        <source>ᵖ pole  ᶠ fastest lap  (3) dropped</source>
        <translation>ᵖ pole  ᶠ vuelta rápida  (3) descartado</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Pole goes to the winner of the qualifying. Change it there.</source>
        <translation>La pole es de quien gana la clasificatoria. Cámbiala allí.</translation>
    </message>
    <message>
        <source>Drag a driver to a place. The others finish in the order of the standings.</source>
        <translation>Arrastra a un piloto a un puesto. Los demás terminan en el orden del campeonato.</translation>
    </message>
    <message>
        <source>%1 races</source>
        <translation>%1 carreras</translation>
    </message>
    <message>
        <source>The season&apos;s. Or its own: 10 8 6</source>
        <translation>Los de la temporada. O los suyos: 10 8 6</translation>
    </message>
    <message>
        <source>Add a race</source>
        <translation>Añadir una carrera</translation>
    </message>
    <message>
        <source>Add a qualifying</source>
        <translation>Añadir una clasificatoria</translation>
    </message>
    <message>
        <source>This session&apos;s name and points…</source>
        <translation>Nombre y puntos de esta sesión…</translation>
    </message>
    <message>
        <source>Its positions are by class</source>
        <translation>Sus posiciones son por categoría</translation>
    </message>
    <message>
        <source>Run it earlier</source>
        <translation>Correrla antes</translation>
    </message>
    <message>
        <source>Remove this session</source>
        <translation>Quitar esta sesión</translation>
    </message>
    <message>
        <source>This round is never dropped</source>
        <translation>Esta ronda nunca se descarta</translation>
    </message>
    <message>
        <source>Clear the round&apos;s results</source>
        <translation>Borrar los resultados de la ronda</translation>
    </message>
    <message>
        <source>Reserve in this round for</source>
        <translation>Reserva en esta ronda de</translation>
    </message>
    <message>
        <source>Change a reserve&apos;s seat</source>
        <translation>Cambiar el asiento de un reserva</translation>
    </message>
    <message>
        <source>In this round, %1 scores for %2 only. Eligible can change that.</source>
        <translation>En esta ronda, %1 solo puntúa para %2. Se cambia en la columna «Puntúa».</translation>
    </message>
    <message>
        <source>New place</source>
        <translation>Nuevo puesto</translation>
    </message>
    <message>
        <source>By the gaps</source>
        <translation>Según las diferencias</translation>
    </message>
    <message>
        <source>The times do not say what this costs %1. Give the new place, or the gaps to the winner in seconds, before any penalty.</source>
        <translation>Los tiempos no dicen cuánto le cuesta esto a %1. Indica el nuevo puesto, o las diferencias con el ganador en segundos, antes de toda sanción.</translation>
    </message>
    <message>
        <source>That does not settle it. Give each gap to the winner, as far as a car that stays behind, or else the new place.</source>
        <translation>Eso no lo resuelve. Indica cada diferencia con el ganador, hasta un auto que siga detrás, o bien el nuevo puesto.</translation>
    </message>
    <message>
        <source>Time penalty</source>
        <translation>Sanción de tiempo</translation>
    </message>
    <message>
        <source>Overturn, and keep on record</source>
        <translation>Anular, y dejar constancia</translation>
    </message>
    <message>
        <source>Reinstate</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Remove, as a mistake</source>
        <translation>Quitar, por ser un error</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Aviso</translation>
    </message>
    <message>
        <source>Who can still win</source>
        <translation>Quién puede ganar todavía</translation>
    </message>
    <message>
        <source>A new driver</source>
        <translation>Un piloto nuevo</translation>
    </message>
    <message>
        <source>Give these sessions to every round still to run</source>
        <translation>Dar estas sesiones a todas las rondas por correr</translation>
    </message>
    <message>
        <source>These are all the rounds</source>
        <translation>Estas son todas las rondas</translation>
    </message>
    <message>
        <source>Until you say so, more rounds may follow, and nobody is named champion.</source>
        <translation>Mientras no lo indiques, puede haber más rondas y nadie es campeón.</translation>
    </message>
    <message>
        <source>Playbench cannot judge %1.</source>
        <translation>Playbench no puede juzgar %1.</translation>
    </message>
    <message>
        <source>The steps of the right answer</source>
        <translation>Los pasos de la respuesta correcta</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>Corregir una clase</translation>
    </message>
    <message>
        <source>Hand out the folder %1. The answers are beside it, in “teacher”.</source>
        <translation>Reparte la carpeta %1. Las respuestas están al lado, en «teacher».</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Pesos</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Punto</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>Volver a corregir</translation>
    </message>
    <message>
        <source>Reads the submissions again. Your marks and comments stay.</source>
        <translation>Vuelve a leer las entregas. Tus puntuaciones y comentarios se conservan.</translation>
    </message>
    <message>
        <source>Other submissions</source>
        <translation>Otras entregas</translation>
    </message>
    <message>
        <source>Top grade</source>
        <translation>Nota máxima</translation>
    </message>
    <message>
        <source>The whole exam</source>
        <translation>El examen entero</translation>
    </message>
    <message>
        <source>The cases use the sheet&apos;s data.</source>
        <translation>Los casos usan los datos del enunciado.</translation>
    </message>
    <message>
        <source>The cases use your variant.</source>
        <translation>Los casos usan tu variante.</translation>
    </message>
    <message>
        <source>Model solution</source>
        <translation>Solución modelo</translation>
    </message>
    <message>
        <source>Your own calls</source>
        <translation>Tus propias llamadas</translation>
    </message>
    <message>
        <source>Choose the model solution that answers these calls</source>
        <translation>Elige la solución modelo que responde estas llamadas</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>The class has been checked again.</source>
        <translation>La clase se ha vuelto a corregir.</translation>
    </message>
    <message>
        <source>Drop a folder or a zip of students&apos; programs on the window.</source>
        <translation>Suelta en la ventana una carpeta o un zip con los programas de la clase.</translation>
    </message>
    <message>
        <source>✓ right   ✗ wrong   ! error   ∞ does not end   – missing   ? for you to mark   • remark</source>
        <translation>✓ bien   ✗ mal   ! error   ∞ no termina   – falta   ? lo puntúas tú   • observación</translation>
    </message>
    <message>
        <source>Every student&apos;s verdict on every function.</source>
        <translation>El veredicto de cada estudiante en cada función.</translation>
    </message>
    <message>
        <source>Grades for Moodle…</source>
        <translation>Notas para Moodle…</translation>
    </message>
    <message>
        <source>A feedback file for each student…</source>
        <translation>Un archivo de comentarios por estudiante…</translation>
    </message>
    <message>
        <source>Some students still await your marks, and will have no grade. Export anyway?</source>
        <translation>Algunos estudiantes aún esperan tus puntuaciones y no tendrán nota. ¿Exportar de todos modos?</translation>
    </message>
    <message>
        <source>These submissions did not come from Moodle, so it would not know the students. Export the table Marks.</source>
        <translation>Estas entregas no vienen de Moodle, que no reconocería a los estudiantes. Exporta la tabla de notas.</translation>
    </message>
    <message>
        <source>Grades for Moodle</source>
        <translation>Notas para Moodle</translation>
    </message>
    <message>
        <source>Exported %1. Upload it as the grading worksheet of an assignment whose maximum grade is %2.</source>
        <translation>Se exportó %1. Súbelo como hoja de calificaciones de una tarea cuya calificación máxima sea %2.</translation>
    </message>
    <message>
        <source>Choose a folder for the feedback</source>
        <translation>Elige una carpeta para los comentarios</translation>
    </message>
    <message>
        <source>Did the students work on “%1”, or on the sheet&apos;s own data?</source>
        <translation>¿La clase trabajó con «%1» o con los datos del enunciado?</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Desde una carpeta…</translation>
    </message>
    <message>
        <source>From a zip…</source>
        <translation>Desde un zip…</translation>
    </message>
    <message>
        <source>Zip files (*.zip)</source>
        <translation>Archivos zip (*.zip)</translation>
    </message>
    <message>
        <source>The student&apos;s program</source>
        <translation>El programa del estudiante</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Your own mark. Empty it to go by the verdict.</source>
        <translation>Tu propia puntuación. Vacíala para usar el veredicto.</translation>
    </message>
    <message>
        <source>A comment for the student</source>
        <translation>Un comentario para el estudiante</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>A mark for this item is from 0 to %1. Its weight is on the left.</source>
        <translation>Este punto se puntúa de 0 a %1. Su peso está a la izquierda.</translation>
    </message>
    <message>
        <source>This item now counts, for every student, with a weight of 1.</source>
        <translation>Este punto ya cuenta, para toda la clase, con un peso de 1.</translation>
    </message>
    <message>
        <source>Define the predicate</source>
        <translation>Define el predicado</translation>
    </message>
    <message>
        <source>Define the function</source>
        <translation>Define la función</translation>
    </message>
    <message>
        <source>For example:</source>
        <translation>Por ejemplo:</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>For the heading: its name, term or date</source>
        <translation>Para el encabezado: su nombre, periodo o fecha</translation>
    </message>
    <message>
        <source>Space takes a step, and Enter gives the answer.</source>
        <translation>Espacio avanza un paso e Intro da la respuesta.</translation>
    </message>
    <message>
        <source>Saving the program checks it again.</source>
        <translation>Al guardar el programa se vuelve a corregir.</translation>
    </message>
    <message>
        <source>Climb the ladder…</source>
        <translation>Subir la escalera…</translation>
    </message>
    <message>
        <source>Choose who the rival sends out, in the list under the buttons.</source>
        <translation>Elige a quién saca el rival, en la lista bajo los botones.</translation>
    </message>
    <message>
        <source>One attacker against each of the other team.</source>
        <translation>Un atacante contra cada miembro del otro equipo.</translation>
    </message>
    <message>
        <source>The rival&apos;s choice</source>
        <translation>La elección del rival</translation>
    </message>
    <message>
        <source>Stages, DVs and stat experience</source>
        <translation>Niveles, DV y experiencia de estadísticas</translation>
    </message>
    <message>
        <source>Type the HP, up to %1, or a share such as 39%.</source>
        <translation>Escribe los PS, hasta %1, o un porcentaje como 39%.</translation>
    </message>
    <message>
        <source>All %1. Or type a number, or 39%</source>
        <translation>Los %1. O escribe un número, o 39%</translation>
    </message>
    <message>
        <source>PP</source>
        <translation>PP</translation>
    </message>
    <message>
        <source>A guess</source>
        <translation>Supuesto</translation>
    </message>
    <message>
        <source>Turns left asleep</source>
        <translation>Turnos de sueño restantes</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Only the one that leads can start with this.</source>
        <translation>Solo el que sale primero puede empezar así.</translation>
    </message>
    <message>
        <source>%1 has used: %2.</source>
        <translation>%1 ha usado: %2.</translation>
    </message>
    <message>
        <source>Pick by picture…</source>
        <translation>Elegir por imagen…</translation>
    </message>
    <message>
        <source>Click %1 Pokémon. The first one leads.</source>
        <translation>Haz clic en %1 Pokémon. El primero sale primero.</translation>
    </message>
    <message>
        <source>Click up to %1 Pokémon. The first one leads.</source>
        <translation>Haz clic en hasta %1 Pokémon. El primero sale primero.</translation>
    </message>
    <message>
        <source>Yours in battle</source>
        <translation>El tuyo en combate</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Next rival</source>
        <translation>Siguiente rival</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Quedarse</translation>
    </message>
    <message>
        <source>It cannot use a move this turn.</source>
        <translation>No puede usar ningún movimiento este turno.</translation>
    </message>
    <message>
        <source>Choose for the rival, and then for yourself.</source>
        <translation>Elige por el rival y luego por ti.</translation>
    </message>
    <message>
        <source>The rival decides</source>
        <translation>El rival decide</translation>
    </message>
    <message>
        <source>Rival: to %1</source>
        <translation>Rival: saca a %1</translation>
    </message>
    <message>
        <source>Rival: %1</source>
        <translation>Rival: %1</translation>
    </message>
    <message>
        <source>Click a function for the smallest case that goes wrong.</source>
        <translation>Haz clic en una función para ver el caso más pequeño que falla.</translation>
    </message>
    <message>
        <source>Who stood in battle as each turn began.</source>
        <translation>Quién estaba en combate al empezar cada turno.</translation>
    </message>
    <message>
        <source>You: %1. The rival: %2.</source>
        <translation>Tú: %1. El rival: %2.</translation>
    </message>
    <message>
        <source>Better for you: %1.</source>
        <translation>Mejor para ti: %1.</translation>
    </message>
    <message>
        <source>Better for the rival: %1.</source>
        <translation>Mejor para el rival: %1.</translation>
    </message>
    <message>
        <source>Your chance by turn, and where it turned</source>
        <translation>Tu probabilidad por turno, y dónde cambió</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>A guess: the replay never shows it. Click to correct it.</source>
        <translation>Es una suposición: la repetición nunca lo muestra. Haz clic para corregirlo.</translation>
    </message>
    <message>
        <source>Your chance is about %1, and your best choice is to stay.</source>
        <translation>Tu probabilidad es de un %1, y lo mejor es quedarse.</translation>
    </message>
    <message>
        <source>New puzzle: easy</source>
        <translation>Nuevo reto: fácil</translation>
    </message>
    <message>
        <source>New puzzle: medium</source>
        <translation>Nuevo reto: medio</translation>
    </message>
    <message>
        <source>New puzzle: hard</source>
        <translation>Nuevo reto: difícil</translation>
    </message>
    <message>
        <source>Easy puzzle %1</source>
        <translation>Reto fácil %1</translation>
    </message>
    <message>
        <source>Medium puzzle %1</source>
        <translation>Reto medio %1</translation>
    </message>
    <message>
        <source>Hard puzzle %1</source>
        <translation>Reto difícil %1</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Not won</source>
        <translation>No superado</translation>
    </message>
    <message>
        <source>By the sheets&apos; rules only the outermost plant fights, and the rest wait.</source>
        <translation>Según los enunciados solo lucha la planta más exterior, y las demás esperan.</translation>
    </message>
    <message>
        <source>Let every plant fire</source>
        <translation>Que disparen todas</translation>
    </message>
    <message>
        <source>waits</source>
        <translation>espera</translation>
    </message>
    <message>
        <source>That would be %1 sun over the budget.</source>
        <translation>Eso superaría el presupuesto en %1 soles.</translation>
    </message>
    <message>
        <source>Search harder</source>
        <translation>Buscar más</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Where he hides</source>
        <translation>Dónde se esconde</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Own range</source>
        <translation>Alcance propio</translation>
    </message>
    <message>
        <source>In place of the level&apos;s range, for these bombs alone.</source>
        <translation>En lugar del alcance del nivel, solo para estas bombas.</translation>
    </message>
    <message>
        <source>Fuse in ticks</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>The ticks that Bomberman has to get clear of his own bomb.</source>
        <translation>Los instantes que tiene Bomberman para alejarse de su propia bomba.</translation>
    </message>
    <message>
        <source>Bombs allowed</source>
        <translation>Máx. bombas</translation>
    </message>
    <message>
        <source>Ticks allowed</source>
        <translation>Máx. tiempo</translation>
    </message>
    <message>
        <source>Bombs left: %1.</source>
        <translation>Bombas restantes: %1.</translation>
    </message>
    <message>
        <source>Ticks left: %1.</source>
        <translation>Instantes restantes: %1.</translation>
    </message>
    <message>
        <source>He has no bombs left.</source>
        <translation>No le quedan bombas.</translation>
    </message>
    <message>
        <source>Time runs out at tick %1.</source>
        <translation>El tiempo se acaba en el instante %1.</translation>
    </message>
    <message>
        <source>A puzzle needs a par: a plan that is proved to be the shortest.</source>
        <translation>Un reto necesita un par: un plan que se haya demostrado el más corto.</translation>
    </message>
    <message>
        <source>Three stars will take %1 ticks. To force your solution, limit the bombs or the ticks under Rules.</source>
        <translation>Tres estrellas exigirán %1 instantes. Para forzar tu solución, limita las bombas o los instantes en Reglas.</translation>
    </message>
    <message>
        <source>Bombs allowed: %1.</source>
        <translation>Tope de bombas: %1.</translation>
    </message>
    <message>
        <source>Ticks allowed: %1.</source>
        <translation>Tope de instantes: %1.</translation>
    </message>
    <message>
        <source>Cost and luck are in points of your chance.</source>
        <translation>El costo y la suerte son puntos de tu probabilidad.</translation>
    </message>
    <message>
        <source>The puzzle is now the last of %1.</source>
        <translation>El reto es ahora el último de %1.</translation>
    </message>
    <message>
        <source>Add to a pack…</source>
        <translation>Añadir a una colección…</translation>
    </message>
    <message>
        <source>You have come to puzzle %1 of %2.</source>
        <translation>Has llegado al reto %1 de %2.</translation>
    </message>
    <message>
        <source>Go on from there</source>
        <translation>Seguir desde ahí</translation>
    </message>
    <message>
        <source>A puzzle from a pack</source>
        <translation>Un reto de una colección</translation>
    </message>
    <message>
        <source>Any shooter hurts any zombie.</source>
        <translation>Cualquier tirador daña a cualquier zombi.</translation>
    </message>
    <message>
        <source>Next in line</source>
        <translation>El siguiente</translation>
    </message>
    <message>
        <source>Steps + estimate</source>
        <translation>Pasos + estimación</translation>
    </message>
    <message>
        <source>Ticks to its blast</source>
        <translation>Instantes para explotar</translation>
    </message>
    <message>
        <source>Against %1: %2</source>
        <translation>Contra %1: %2</translation>
    </message>
    <message>
        <source>Drop them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Your chance after each choice, and how often an expert would make it.</source>
        <translation>Tu probabilidad tras cada opción, y con qué frecuencia la elegiría un experto.</translation>
    </message>
    <message>
        <source>Choose the pack, or name a new one</source>
        <translation>Elige la colección, o nombra una nueva</translation>
    </message>
    <message>
        <source>This is the first of %1 puzzles.</source>
        <translation>Este es el primero de %1 retos.</translation>
    </message>
    <message>
        <source>Cars</source>
        <translation>Autos</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Country and names</source>
        <translation>País y nombres</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>Next finishers: 7, 3, Vettel</source>
        <translation>Siguientes: 7, 3, Vettel</translation>
    </message>
    <message>
        <source>The columns in view</source>
        <translation>Las columnas a la vista</translation>
    </message>
    <message>
        <source>Cheapest is best.</source>
        <translation>Cuanto más barato, mejor.</translation>
    </message>
    <message>
        <source>Replay</source>
        <comment>a finished try</comment>
        <translation>Verlo</translation>
    </message>
    <message>
        <source>Show the columns that do not fit</source>
        <translation>Mostrar las columnas que no caben</translation>
    </message>
    <message>
        <source>Can I buy…? cactus, nut</source>
        <translation>¿Puedo comprar…? cactus, nut</translation>
    </message>
    <message>
        <source>A penalty must be more than 0.</source>
        <translation>Una sanción debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Escribe un número entero entre %1 y %2.</translation>
    </message>
</context>
</TS>
