import { actorNameKey } from './actorNameKey';

/** Actors' names that are also ordinary words, people, places or products. */
const ORDINARY = `actinium adrastea aeon alibaba aluminum americium amoeba antlion armageddon axiom
barium basin bearclaw bismuth bitter blackjack blackwood bluebottle bohrium boron bottle bowser
bromine buckeye butterfly calcium callisto calypso camerashy cardinal castle cerium cesium chafer
chameleon chimborazo chimera chlorine chromium cicada cleaver cobalt combine confucius copper
covenant curium deadwood dogfish dune elbrus electrum elfin equation europium foxmail foxtrot
frankenstein gadolinium ghostwriter gingersnap gold golem gorilla grayling haymaker helium hellfire
hexane highground hippo honeybee hoodoo horde hydrogen icecap inception indra iodine iridium kairos
kaos karst krypton labubu lead leviathan lexus livesafe longhorn lurid machete madi magnesium mana
manganese mantis mask mercury mirage monsoon moonlight morpho nazar neodymium neptunium newscaster
nian nickel niobium nitro osmium oxygen packrat paladin parasite patchwork phantom pickaxe pioneer
platinum play plutonium polaris popeye potassium pupa radium rancor rattlesnake reaper redriver
rubidium sauron scandium scarab scimitar sharpshooter siesta silence silicon silverfish sima
slingshot snowglobe sodium strider sulphur summit superman swallowtail tailgater tantalum
technetium tellurium templar terbium thebigbang thegentlemen themask thewizards thorium tick timmy
topgear trident tunnelvision usdod venom vermin voyeur watchdog webmasters wildcard wraith zinc
roamingtiger redteam blueteam taskmasters hiddenart moneytaker gif89a`;

/** Actors' names that more often mean a malware family, which others may use too. */
const MALWARE = `akira anunak applejeus attor auriga bazacall bazarcall blackbyte blackenergy
bruteratelc4 carbanak chches chromeloader comnie cozyduke darkside emdivi evilgrab fastcash gatak
goznym havex henbox hummingbad icedid ixeshe keyboy kinsing konni lockbit20 lokibot magecart
matanbuchus monti msupdater nettraveler notrobin pirpi revil romcom seaduke snake taidoor uroburos
vatet winnti zerocleare`;

let ambiguous: ReadonlySet<string> | undefined;

/** Whether a name means an actor only where the words around it say so. */
export function isAmbiguousName(name: string): boolean {
  ambiguous ??= new Set(`${ORDINARY} ${MALWARE}`.split(/\s+/));
  const key = actorNameKey(name);
  return key.length <= 3 || /^\d+$/.test(key) || ambiguous.has(key);
}

/** Some publishers file a campaign, a flaw or a malware family as an actor. It is never a mention. */
export function isTopicName(name: string): boolean {
  return /^CVE-\d|^G\d{4}$|\b(?:malware|ransomware|vulnerabilit(?:y|ies)|injection)\b/i.test(name);
}
