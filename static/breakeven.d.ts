export type Game = "maplestory" | "blade_and_soul" | "new_world" | "neopets" | "deepest_world" | "custom";

/** Values by field id. A field that is left out is neutral. */
export interface Inputs {
  [field: string]: number | string | boolean | Inputs[];
}

/** An amount, or separate sources, by field id. A negative amount removes a source. */
export type Change = Record<string, number | number[]>;

export type Option = "a" | "b" | "c" | "d" | "e" | "f";

export interface Axis {
  input: string;
  from: number;
  to: number;
  /** On the page, widen the range to show the player. */
  fit?: boolean;
}

export type Tier = "rare" | "epic" | "unique" | "legendary";

/** A stat, such as "str_pct", "att_flat", "boss" or "cooldown", and its value. */
export type Line = [stat: string, value: number];

export type ItemStats = Partial<Record<"str" | "dex" | "int" | "luk" | "hp" | "att" | "matt" | "all_pct" | "hp_pct" | "boss" | "damage" | "ied", number>>;

/** A MapleStory item that is worn, so that `inputs` includes it. */
export interface Item {
  slot: string;
  /** Null where a player has not given it. */
  level: number | null;
  name?: string;
  stars?: number;
  tier?: Tier;
  potential?: Line[];
  bonus_tier?: Tier;
  bonus_potential?: Line[];
  flame?: ItemStats;
  /** In place of what a listed name gives. */
  base?: ItemStats;
  scrolls?: ItemStats;
  /** In place of what `stars` gives by the rules. */
  star_stats?: ItemStats;
  set?: string;
  lucky?: boolean;
  overall?: boolean;
  spare_price?: number;
  /** The parts that are still a ready-made set's guess. */
  samples?: ("name" | "stars" | "potential" | "bonus_potential" | "flame")[];
  /** The most stars, where that is less than its level allows. */
  star_limit?: number;
  /** Whether advice may give up its cooldown, drop and meso lines. */
  damage_only?: boolean;
  replacing?: boolean;
  spares?: number;
  /** Whether it has flame advantage, as it does unless this is false or its name says otherwise. */
  advantaged?: boolean;
  /** Failed tier-ups, which count towards pity in KMS. */
  failures?: number;
  bonus_failures?: number;
  locked?: boolean;
}

export interface Scenario {
  game: Game;
  /** The text of the formula, for the game "custom". */
  formula?: string;
  inputs?: Inputs;
  equipment?: Item[];
  a?: Change;
  b?: Change;
  /** Further options. One that is left out before the last changes nothing. */
  c?: Change;
  d?: Change;
  e?: Change;
  f?: Change;
  names?: Partial<Record<Option, string>>;
  x?: Axis;
  y?: Axis;
  /** The output to measure, in place of the game's main one. */
  output?: string;
  /** The text of an item table. */
  items?: string;
  /** Bonuses by set name, count of pieces and field id. */
  sets?: Record<string, Record<number, Record<string, number>>>;
  minimum?: Record<string, number>;
  maximum?: Record<string, number>;
  top?: number;
  /** The tool that a link opens. */
  view?: string;
  /** The title of the chart that a link opens. */
  title?: string;
  /** The chart leaves the player out, and takes the `assumed` values in place of those in `inputs`. */
  for_everyone?: boolean;
  /** The typical player that such a chart starts from, or `own` for `inputs` with typical values in empty fields. */
  stage?: string;
  assumed?: Record<string, number>;
  /** A link opens the chart alone, filling its frame. */
  embed?: boolean;
}

export interface Comparison {
  /** In percent of the present output. Null when that is 0. */
  gain_a: number | null;
  gain_b: number | null;
  winner: "a" | "b" | "tie" | "undefined";
  /** Every option, best first. */
  ranking: { option: Option; gain: number | null }[];
}

export interface Ranking extends Omit<Comparison, "winner"> {
  /** "tie" when the best two are equal. */
  winner: Option | "tie" | "undefined";
}

export interface Advice {
  /** Null while an unknown field could change it. */
  winner: Option | "tie" | "undefined" | null;
  /** The least and the most that each option can gain, in percent. An end is null where there is no bound. */
  gains: Record<"a" | "b", GainRange> & Partial<Record<Option, GainRange>>;
  /** The ids of the unknown fields that can change the winner, the most decisive first. */
  ask: string[];
}

export type GainRange = [low: number | null, high: number | null];

export interface Builds {
  /** Best first. `items` are row numbers, from 1 after the header. */
  builds: { value: number; items: number[] }[];
  proven: boolean;
  warnings: string[];
}

export type Region = "gms" | "kms";
export type Cube = "red" | "black" | "bonus" | "occult" | "master" | "meister";
export type StarChoice = "plain" | "safeguard" | "mode2" | "mode3" | "mode4" | "restore";

/** The least that is enough at each percent chance. Null if it is impossible, or too long a run to work out. */
export type Percentiles = Record<50 | 75 | 90 | 95, number | null>;

interface OddsQuestion {
  game: "maplestory";
  region?: Region;
}

export interface CubeQuestion extends OddsQuestion {
  /** A target is met at the item's tier, and a climb at the cube's highest. */
  question: "cube_target" | "cube_climb";
  cube: Cube;
  slot: string;
  tier: Tier;
  level: number;
  /** All must hold: the lines with any stat `of` these come to `sum`, or number `lines`. */
  target: { of: string[]; sum?: number; lines?: number }[];
  price?: number;
  sale?: boolean;
  miracle?: boolean;
  failures?: number;
  boss_ied_limit?: number;
}

export interface FlameQuestion extends OddsQuestion {
  question: "flame_target";
  level: number;
  weights: ItemStats;
  score: number;
  strict?: boolean;
  kind?: "reset" | "powerful" | "abyssal";
  price?: number;
  advantaged?: boolean;
  /** For a weapon, its own. */
  attack?: number;
}

export interface StarQuestion extends OddsQuestion {
  question: "star_force";
  level: number;
  start: number;
  goal: number;
  plan?: "cheapest" | Record<number, StarChoice>;
  events?: ("30_off" | "less_destruction" | "shining" | "1_plus_1" | "5_10_15" | "restore_off" | "pc_room")[];
  mvp?: 0 | 3 | 5 | 10;
  spare?: number;
}

export interface SymbolQuestion extends OddsQuestion {
  question: "symbols";
  area: string;
  start: number;
  goal: number;
}

export interface RollOdds {
  price: number;
  chance: number;
  mean_tries: number | null;
  mean_cost: number | null;
  tries_at: Percentiles;
  cost_at: Percentiles;
}

export interface StarOdds {
  plan: Record<number, StarChoice>;
  mean_cost: number;
  sd_cost: number;
  mean_attempts: number;
  mean_destructions: number;
  mean_spares: number;
  chance_of_0_1_2_destructions: [number, number, number];
  cost_at: Percentiles;
}

export interface Upgrade {
  /** An item's slot, or a symbol's field. */
  slot: string;
  kind: "cube" | "stars" | "flame" | "symbol";
  gain_pct: number;
  mean_cost: number;
  text: string;
  cube?: Cube;
  /** Whether the cubes go on to their highest tier before any lines are kept. */
  climbs?: boolean;
  to?: number;
  mean_spares?: number;
  days?: number;
}

/** `"item"` replaces what is worn with a new item. */
export type PlanStep = Omit<Upgrade, "kind"> & { kind: Upgrade["kind"] | "item" };

export interface Plan {
  gain_pct: number;
  mean_cost: number;
  /** From 0 to 1. */
  chance_within_budget: number;
  /** Whether the search proved that no other choice of steps gains more. */
  proven: boolean;
  /** At most one for each item and kind. */
  steps: PlanStep[];
  warnings: string[];
}

export interface BossReadiness {
  /** An id of the input `target`. */
  boss: string;
  /** Null where no damage gets through, as is `minutes_between`. */
  minutes: number | null;
  minutes_between: [number, number] | null;
  /** 100 is as strong as the weakest clears. Null where no time limit is known. */
  readiness_pct: number | null;
  /** Null where it would depend on a time limit that is not known. */
  verdict: "comfortable" | "tight" | "not_yet" | null;
}

export function odds(request: CubeQuestion): Promise<RollOdds & { chance_at_legendary?: number }>;
export function odds(request: FlameQuestion): Promise<RollOdds & { mean_score_when_met: number | null; best_score: number }>;
export function odds(request: StarQuestion): Promise<StarOdds>;
export function odds(request: SymbolQuestion): Promise<{ symbols: number; cost: number; days: number }>;
/** Best first by gain for each meso. */
export function upgrades(request: Scenario & { region?: Region }): Promise<{ options: Upgrade[]; warnings: string[] }>;
/** The upgrades that gain the most for a mean cost within `budget`, in meso. */
export function plan(request: Scenario & { region?: Region; budget: number }): Promise<Plan>;
/** Needs the input `level`, and either `combat_power` or `clear_test`. */
export function readiness(request: Scenario & { region?: Region }): Promise<{ bosses: BossReadiness[]; warnings: string[] }>;

/** An output that is undefined for these inputs is null. */
export function calculate(request: Scenario): { outputs: Record<string, number | null>; warnings: string[] };
export function compare(request: Scenario & ({ c: Change } | { d: Change } | { e: Change } | { f: Change })): Ranking;
export function compare(request: Scenario): Comparison;
/** Like `compare`, but a field that is left out is unknown rather than neutral. */
export function advise(request: Scenario): Advice;
export function boundary(request: Scenario & { x: Axis; y: Axis }): { lines: [number, number][][] };
export function optimise(request: Scenario & { items: string }): Promise<Builds>;
/**
 * A MapleStory character from the texts of a MapleScouter or MapleDoro file, or of Nexon's responses in any order.
 * `character` chooses one of a file's several, from 1. `class` is for files whose name for it is not known.
 */
export function readCharacter(request: { files: string[]; character?: number; class?: string; preset?: 1 | 2 | 3 }): Promise<{ scenario: Scenario; warnings: string[] }>;
/** A potential line as `[stat, value]`. It is null where the line could not be read for sure. */
export type PictureLine = [string, number] | null;
export type PictureTier = "rare" | "epic" | "unique" | "legendary";

interface PanelOf<Kind, Values, Details> {
  kind: Kind;
  /** Only what was read for sure. A key that the panel lacks is missing too, but is not in `doubtful`. */
  values: Partial<Values>;
  details: Partial<Details>;
  /** What is not sure, such as `stars`, `potential[2]` or `flame.str`. */
  doubtful: string[];
  /** The rules of the game that a doubtful value broke. */
  warnings: string[];
}

type StatWindowRow = "str" | "dex" | "int" | "luk" | "hp" | "att" | "matt" | "upper_range" | "damage_pct" | "boss_pct" | "final_pct" | "ied" | "crit_rate" | "crit_damage" | "arcane" | "sacred";

interface ItemValues {
  name: string;
  level: number;
  stars: number;
  tier: PictureTier;
  potential: PictureLine[];
  bonus_tier: PictureTier;
  bonus_potential: PictureLine[];
  flame: Record<string, number>;
}

export type PicturePanel =
  | PanelOf<"item", ItemValues, { slot: string }>
  | PanelOf<"stat_window", Record<StatWindowRow, number>, Record<"combat_power" | "level" | "normal_pct" | "ignore_resistance_pct", number>>
  | PanelOf<"stat_popout", { stat: string; current: number; base: number; pct: number; not_applied: number }, Record<never, never>>
  | PanelOf<"cube", Record<"before" | "after", PictureLine[]>, Record<"before_tier" | "tier", PictureTier>>
  | PanelOf<"flame", Record<"before" | "flame", Record<string, number>>, { name: string }>
  | PanelOf<"soul_shield", { slot: string; set: string; stats: Record<string, number> }, { name: string; stats: Record<string, number> }>;

/**
 * The foremost panel in a PNG or JPEG, and any `others`. It needs a browser. A picture that cannot be read safely is
 * rejected, with the cause and what to do.
 */
export function readPicture(request: { game: "maplestory" | "blade_and_soul"; image: Uint8Array | Blob }): Promise<PicturePanel & { others: PicturePanel[] }>;
/** `page` is the address of the site. By default, the folder that this module is in. */
export function link(scenario: Scenario, page?: string): string;
