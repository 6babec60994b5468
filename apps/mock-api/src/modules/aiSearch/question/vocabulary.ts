import { stemsOf } from './stems';

const STOP_WORDS = new Set(
  `a about above across after again against all along already also am among an and any anybody anyone
anything anywhere are aren around as at be because been before being below between both but by can
cannot could d did didn do does doesn doing don down during each either else etc ever every few for
from further had has hasn have haven having he her here him his how however i if in inside into is isn
it its itself just ll m many may me might more most much must my no nor not now of off on once one ones
only onto or other others our ours out over own per please re really s same shall she should since so
some somebody someone something still such t than that the their theirs them themselves then there
these they this those through to too toward towards under until up upon us ve versus very via vs was
wasn we well were what whatever when where whether which while who whom whose why will with within
without would yet you your
tell remind explain describe summarise summarize summary overview brief briefing give show know known knows
list say says said mention mentions mentioned happen happens happened exactly currently usually
typically mainly mostly primarily generally actually kind kinds sort sorts thing things way ways
example examples info details need want`.split(/\s+/),
);

/** Words that frame a question. A passage that answers it will often lack them. */
const FRAMING = new Set(
  stemsOf(`use get reach go make take come put see find work run keep set let help look try call name mean
involve relate associate connect link affect include base report observe identify detect
describe publish interest main common typical usual new recent latest first last long good best safe
type people person user company organisation firm group actor threat attacker hacker adversary criminal
cybercriminal crook gang crew operator campaign activity attack incident operation cyber malicious security
information data system network time year number reason purpose risk issue problem case part
brand deal manage able serious well like likely possible recently today lately
evidence sign intelligence analysis according originally initially specific particular different`),
);

export const isStopWord = (word: string): boolean => STOP_WORDS.has(word);
export const isFraming = (stem: string): boolean => FRAMING.has(stem);
