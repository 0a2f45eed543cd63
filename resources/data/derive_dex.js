#!/usr/bin/env node
// Writes species.csv and moves.csv beside this script, from the figures in @pkmn/dex (MIT).
// Run it where that package can be found: npm install @pkmn/dex@0.10.11, then set NODE_PATH.
"use strict";

const fs = require("fs");
const path = require("path");
const dex = require("@pkmn/dex").Dex.forGen(1);

/** Effects that the package has as code, or that cannot be told from its fields. @type {Object<string, string[]>} */
const effectsByName = {
    // The package leaves on these the side effects that later games gave them.
    "plain": ["Waterfall", "Dizzy Punch", "Tri Attack", "Rock Slide"],
    "trap": ["Bind", "Wrap", "Fire Spin", "Clamp"],
    "rampage": ["Thrash", "Petal Dance"],
    "charge": ["Razor Wind", "Solar Beam", "Skull Bash", "Sky Attack"],
    "hide": ["Fly", "Dig"],
    "crash": ["Jump Kick", "High Jump Kick"],
    "recharge": ["Hyper Beam"],
    "heal": ["Recover", "Soft-Boiled"],
    "nothing": ["Whirlwind", "Roar", "Teleport", "Splash"],
};

/** Moves whose effect is theirs alone, and is named after them. @type {string[]} */
const uniqueMoves = ["Bide", "Conversion", "Counter", "Disable", "Dream Eater", "Focus Energy", "Haze", "Leech Seed",
    "Light Screen", "Metronome", "Mimic", "Mirror Move", "Mist", "Psywave", "Rage", "Reflect", "Rest", "Struggle",
    "Substitute", "Super Fang", "Swift", "Transform", "Twineedle"];

/** @type {Object<string, string>} */
const words = { atk: "attack", def: "defense", spa: "special", spe: "speed", accuracy: "accuracy", evasion: "evasion",
    brn: "burn", frz: "freeze", par: "paralysis", psn: "poison", tox: "toxic", slp: "sleep" };

/**
 * @param {object} move
 * @returns {Array<string|number>} The effect, what it acts on, its amount and its chance in percent.
 */
function effectOf(move) {
    if (uniqueMoves.includes(move.name)) return [move.name.toLowerCase().replace(" ", "-")];
    const named = Object.keys(effectsByName).find((effect) => effectsByName[effect].includes(move.name));
    if (named) return [named];
    const side = move.secondary;
    const [stat, stages] = Object.entries(move.boosts || (side && side.boosts) || {})[0] || [];
    if (move.boosts) return [stages > 0 ? "raise" : "lower", words[stat], Math.abs(stages)];
    if (side && side.boosts) return ["side-lower", words[stat], 1, side.chance];
    if (side && side.status) return ["side-status", words[side.status], "", side.chance];
    if (side) return [`side-${side.volatileStatus}`, "", "", side.chance];
    if (move.status) return ["status", words[move.status]];
    if (move.volatileStatus === "confusion") return ["confuse"];
    if (move.damage) return move.damage === "level" ? ["level-damage"] : ["fixed-damage", "", move.damage];
    if (move.multihit) return ["multi-hit", "", move.multihit === 2 ? 2 : ""];
    if (move.critRatio > 1) return ["high-critical"];
    const flagged = ["ohko", "drain", "recoil", "selfdestruct"].find((flag) => move[flag]);
    if (!flagged && move.basePower === 0) throw new Error(`${move.name} has no known effect`);
    return [flagged || "plain"];
}

/**
 * @param {object} species
 * @returns {Promise<Map<number, number>>} The level at which it learns each move by number; 0 from a machine.
 */
async function movesOf(species) {
    const parent = species.prevo && dex.species.get(species.prevo);
    const levels = parent && parent.gen === 1 ? await movesOf(parent) : new Map();
    for (const [id, sources] of Object.entries((await dex.learnsets.get(species.id)).learnset)) {
        const ways = sources.filter((source) => /^1[LM]/.test(source));
        const byLevel = ways.filter((way) => way[1] === "L").map((way) => Number(way.slice(2)));
        const number = dex.moves.get(id).num;
        if (byLevel.length > 0) levels.set(number, Math.min(...byLevel));
        else if (ways.length > 0 && !levels.has(number)) levels.set(number, 0);
    }
    // The cartridge starts Mewtwo with these, which the package leaves out since it is never met below level 70.
    if (species.id === "mewtwo") ["confusion", "disable"].forEach((id) => levels.set(dex.moves.get(id).num, 1));
    return levels;
}

/**
 * @param {string} name
 * @param {string} header
 * @param {Array<Array<string|number>>} rows
 * @returns {void}
 */
function writeCsv(name, header, rows) {
    const columns = header.split(",");
    const lines = rows.map((row) => columns.map((_, index) => (index < row.length ? row[index] : "")).join(","));
    fs.writeFileSync(path.join(__dirname, name), `${[header, ...lines].join("\n")}\n`);
}

/**
 * @param {object[]} entries
 * @returns {object[]} Those of the first games, by number.
 */
function firstGames(entries) {
    return entries.filter((entry) => entry.gen === 1 && entry.num > 0 && !entry.isNonstandard && !entry.forme)
        .sort((left, right) => left.num - right.num);
}

/** @returns {Promise<void>} */
async function main() {
    writeCsv("moves.csv", "number,name,type,power,accuracy,pp,priority,effect,subject,amount,chance",
        firstGames(dex.moves.all()).map((move) => [move.num, move.name, move.type === "???" ? "Normal" : move.type,
            move.basePower, move.accuracy === true ? "" : move.accuracy, move.pp, Math.sign(move.priority),
            ...effectOf(move)]));

    const rows = [];
    for (const species of firstGames(dex.species.all())) {
        const { hp, atk, def, spe, spa } = species.baseStats;
        const moves = [...await movesOf(species)].sort((left, right) => left[0] - right[0])
            .map(([number, level]) => (level > 0 ? `${number}@${level}` : number));
        rows.push([species.num, species.name, species.types.join(" "), hp, atk, def, spe, spa, moves.join(" ")]);
    }
    writeCsv("species.csv", "number,name,types,hp,attack,defense,speed,special,moves", rows);
}

main();
