#!/usr/bin/env node
// Plays matchups in @pkmn/sim, each side choosing uniformly among its usable moves and replacements.
//   showdown.js record FILE   rewrites the figures in tests/fixtures/showdown_odds.csv
//   showdown.js time FILE     prints battles a second over the matchups of the reference odds.csv
"use strict";

const fs = require("fs");
const { Battle, PRNG } = require("@pkmn/sim");

/**
 * @param {string} text Members as "Species:level:Move|Move", joined by "/".
 * @returns {object[]}
 */
function teamOf(text) {
    const all = (value) => ({ hp: value, atk: value, def: value, spa: value, spd: value, spe: value });
    return text.split("/").map((member) => {
        const [species, level, moves] = member.split(":");
        return { species, level: Number(level), moves: moves.split("|"), evs: all(255), ivs: all(30) };
    });
}

/**
 * @param {object} side
 * @param {PRNG} random
 * @returns {string}
 */
function choiceOf(side, random) {
    const request = side.activeRequest;
    const numbersOf = (items, isAllowed) => items.flatMap((item, index) => (isAllowed(item) ? [index + 1] : []));
    if (request.wait) return "";
    if (request.forceSwitch) return `switch ${random.sample(numbersOf(side.pokemon, (pokemon) => pokemon.hp > 0))}`;
    return `move ${random.sample(numbersOf(request.active[0].moves, (move) => !move.disabled))}`;
}

/**
 * @param {string[]} teams
 * @param {number} battles
 * @returns {Array<number|string>} Battles, wins, losses, ties and mean turns.
 */
function play(teams, battles) {
    const random = new PRNG([1, 2, 3, 4]);
    const counts = [0, 0, 0];
    let turns = 0;
    for (let index = 0; index < battles; index++) {
        const battle = new Battle({ formatid: "gen1customgame", seed: [5, 6, 7, index],
            p1: { name: "player", team: teamOf(teams[0]) }, p2: { name: "rival", team: teamOf(teams[1]) } });
        while (!battle.ended) battle.makeChoices(...battle.sides.map((side) => choiceOf(side, random)));
        const standing = battle.sides.map((side) => side.pokemon.some((pokemon) => pokemon.hp > 0));
        counts[standing[0] === standing[1] ? 2 : Number(standing[1])]++;
        turns += battle.turn;
    }
    return [battles, ...counts, (turns / battles).toFixed(3)];
}

const [command, file] = process.argv.slice(2);
const [header, ...rows] = fs.readFileSync(file, "utf8").trim().split(/\r?\n/).map((line) => line.split(","));
if (command === "record") {
    const recorded = rows.map((row) => [...row.slice(0, 3), ...play(row.slice(1, 3), 1500)]);
    fs.writeFileSync(file, `${[header, ...recorded].join("\n")}\n`);
} else {
    const each = 100;
    const playAll = (battles) =>
        rows.forEach((row) => play([row.slice(0, 3).join(":"), row.slice(3, 6).join(":")], battles));
    playAll(20); // Lets the JIT warm up.
    const start = process.hrtime.bigint();
    playAll(each);
    console.log(Math.round(rows.length * each / (Number(process.hrtime.bigint() - start) / 1e9)));
}
