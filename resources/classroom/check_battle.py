import copy
import enum
import glob
import importlib
import math
import random
import re
import statistics
import sys
from typing import Any, Optional

from check_driver import Case, Item, Numbered, Reading, Unjudged, main
from check_loader import Function, folded

# The sheet leaves the dictionaries' keys, and the spelling of the types, to the student. These are the starter's keys,
# with what others call them. The first that fits wins, so "vitalidad_max" is tried before "vitalidad".
KEYS = {
    "ataques_restantes": r"rest|left|remain|disponib|^pp$|^usos$|(ataques|pp|usos|mov\w*).?act",
    "ataques_maximos": r"(ataque|pp|uso|mov|intento|num|use).*(max|total)|max.*(ataque|pp|uso|mov|intento|use)",
    "vitalidad_maxima": r"max|total",
    "vitalidad_actual": r"vital|vida|salud|health|^hp|^ps|hp$",
    "nivel": r"nivel|level|^lvl?$",
    "tipo": r"tipo|type|elemento",
    "poder": r"poder|power|potencia|fuerza|dan(h|i)?o",
    "nombre": r"nom|name",
    "ataques": r"ataques|attacks|mov",
}
TYPES = {"fuego": ["fuego", "fire", "lume"], "planta": ["planta", "grass", "hierba", "plant"],
         "agua": ["agua", "water", "auga"], "normal": ["normal"]}


def starter_key(key: Any) -> Optional[str]:
    name = folded(str(getattr(key, "name", key)))
    if re.search("vital|vida|hp", name):
        return "vitalidad_maxima" if re.search("max|total", name) else "vitalidad_actual"
    return next((ours for ours, pattern in KEYS.items() if re.search(pattern, name)), None)


class Record(dict[Any, Any]):
    """One of the starter's dictionaries, which also answers to the student's keys. `own` is one of the student's."""

    own: dict[Any, Any] = {}

    def __missing__(self, key: Any) -> Any:
        ours = starter_key(key)
        # Under "max" alone, a move's uses would be taken for a Pokémon's vitality.
        ours = "ataques_maximos" if ours == "vitalidad_maxima" and "poder" in self.keys() else ours
        return self[ours] if ours in self.keys() else copy.deepcopy(self.own[key])

    def __contains__(self, key: Any) -> bool:
        return key in self.keys() or starter_key(key) in self.keys() or key in self.own

    def get(self, key: Any, default: Any = None) -> Any:
        return self[key] if key in self else default


class Dialect:
    """The student's own Pokémon, and their words for the types."""

    def __init__(self) -> None:
        try:
            importlib.import_module("pokemons")
        except BaseException:
            pass
        self.names = {**vars(sys.modules.get("pokemons", math)), **vars(sys.modules["student"])}
        found = [value for value in self.names.values() if isinstance(value, dict)]
        found += [item for value in self.names.values() if isinstance(value, (dict, list))
                  for item in (value.values() if isinstance(value, dict) else value) if isinstance(item, dict)]
        pokemon = [each for each in found if {"tipo", "nivel"} <= set(map(starter_key, each))]
        self.pokemon: dict[Any, Any] = next((p for p in pokemon if "charmander" in folded(repr(p))), {})
        moves = [value for key, value in self.pokemon.items() if starter_key(key) == "ataques" and value]
        self.move: dict[Any, Any] = next((move for each in moves for move in each if isinstance(move, dict)), {})
        self.words = [word for path in sorted(glob.glob("*.py")) if "playbench-" not in path and "check_" not in path
                      for word in self.words_in(path)]

    @staticmethod
    def words_in(path: str) -> list[str]:
        with open(path, encoding="utf-8", errors="replace") as file:
            return re.findall(r"""["'](\w+)["']""", file.read())

    def ways_to_write_fire(self) -> list[Any]:
        ways = [value for key, value in self.pokemon.items() if starter_key(key) == "tipo"]
        ways += [word for word in self.words if folded(word) in TYPES["fuego"]] + ["fuego"]
        return [way for index, way in enumerate(ways) if way not in ways[:index]][:3]

    def type_like(self, fire: Any, ours: str) -> Any:
        """For `fire` ["FIRE"] and `ours` "agua", it is ["WATER"]."""
        if isinstance(fire, (list, tuple)) and fire:
            return type(fire)([self.type_like(fire[0], ours)])
        if isinstance(fire, str) and folded(fire) in TYPES["fuego"]:
            style = str.upper if fire.isupper() else str.title if fire.istitle() else str.lower
            same_language = TYPES[ours][:TYPES["fuego"].index(folded(fire)) + 1][-1]
            spelt = [style(word) for word in [same_language, *TYPES[ours]]]
            return next((word for word in spelt if word in self.words), spelt[0])
        names = type(fire).__members__ if isinstance(fire, enum.Enum) else self.names
        for name, value in names.items():
            if type(value) is type(fire) and set(folded(name).split("_")) & set(TYPES[ours]):
                return value
        if ours in ("fuego", "normal"):
            return fire
        raise Unjudged(f"@key {ours!r}")

    def translated(self, fire: Any, ours: dict[str, Any]) -> Record:
        record = Record(ours)
        is_move = "poder" in ours
        record.own = self.move if is_move else self.pokemon
        # A Pokémon may have a list of types, and its move only one.
        is_listed = is_move and isinstance(fire, (list, tuple))
        like = next((v for k, v in self.move.items() if starter_key(k) == "tipo"), fire[0]) if is_listed else fire
        record["tipo"] = self.type_like(fire[0] if is_listed and not isinstance(like, (list, tuple)) else fire,
                                        ours["tipo"])
        if not is_move:
            record["ataques"] = [self.translated(fire, move) for move in ours["ataques"]]
        return record


def fresh(record: Record) -> Record:
    made = Record(record)
    made.own = record.own
    if "ataques" in record.keys():
        made["ataques"] = [fresh(move) for move in record["ataques"]]
    return made


def damages(function: Function, arguments: list[Record], count: int) -> list[Any]:
    """With the same luck for both calls of a comparison, wherever the program lets it be seeded."""
    results = []
    for seed in range(count):
        random.seed(seed)
        sys.stdout.seek(0)
        setattr(sys.stdout, "inputs", 0)
        try:
            damage = function(*map(fresh, arguments))
        except KeyError as error:
            raise Unjudged(f"@key {error}") from error
        # Some give False for a miss.
        results.append(0 if damage is False else damage)
    return results


def is_damage(value: Any) -> bool:
    return isinstance(value, (int, float)) and not isinstance(value, bool) and 0 <= value < math.inf


def holds(name: str, first: list[Any], second: list[Any]) -> bool:
    if name == "varies":
        return len(set(first)) > 1
    gaps = [a - b for a, b in zip(first, second)]
    if name == "number" or not any(gaps):
        return name != "more"
    # Only a gap beyond what luck explains counts as one.
    mean = statistics.fmean(gaps)
    luck = math.sqrt(statistics.fmean((gap - mean) ** 2 for gap in gaps) / len(gaps))
    return mean > 3 * luck if name == "more" else abs(mean) <= 4 * luck


def property_case(dialect: Dialect, fire: Any, number: int, data: list[Any]) -> Case:
    """The sheet gives no formula, only properties. A case has a property, the words for it, a call's arguments, and
    those of a second call to compare it with."""
    name, words, arguments, other = data

    def judge(function: Function) -> Optional[str]:
        for count in (60, 3000):
            first, second = (damages(function, [dialect.translated(fire, each) for each in call], count) if call else []
                             for call in (arguments, other))
            for value in first + second:
                if not is_damage(value):
                    return repr(value)
            if holds(name, first, second):
                return None
        return f"@means {statistics.fmean(first):.1f} {statistics.fmean(second):.1f}" if other else repr(first[:5])

    return Case(number, arguments, words, judge)


def damage_readings(cases: Numbered) -> list[Reading]:
    dialect = Dialect()
    return [[property_case(dialect, fire, *case) for case in cases] for fire in dialect.ways_to_write_fire()]


def property_of_model(model: Function, data: Any) -> Any:
    """Damage is partly random, so a model only says which of the properties still hold."""
    if all(reading[0].judge(model) is not None for reading in damage_readings([(0, data)])):
        raise ValueError("The model does not have this property.")
    return data


CASES: dict[str, list[Any]] = {}  # @CASES@

if __name__ == "__main__":
    main(CASES, {"danho_ataque": Item(damage_readings, property_of_model, damage_readings)})
