/** Each line holds spellings of one thing. */
export const SPELLINGS = `
c2, c&c, cnc, command and control
rat, remote access trojan, remote access tool, remote administration tool
ioc, indicator of compromise, indicator
rce, remote code execution, execute arbitrary code, arbitrary code execution, execute code
ddos, distributed denial of service, ddosing
dos, denial of service
bec, business email compromise
mfa, 2fa, multi factor, multifactor, two factor
pos, point of sale
ics, industrial control, scada, operational technology
ek, exploit kit
poc, proof of concept
xss, cross site scripting
sqli, sql injection
rdp, remote desktop
vm, virtual machine
seo, search engine optimization
dga, domain generation algorithm
raas, ransomware as a service
maas, malware as a service
iot, internet of things
apt, advanced persistent threat
ttp, technique, tactic, tradecraft
zero day, 0 day, 0day, zeroday
email, e mail, mail
911, 9 1 1
covid, coronavirus, pandemic
healthcare, health care
spearphishing, spear phishing
webshell, web shell
infostealer, stealer, information stealer, info stealer, information stealing
cryptocurrency, crypto, crypto currency
privilege escalation, elevation of privilege, escalate privileges, elevate privileges, privesc
web interface, web ui, webui, web user interface
play store, google play
macos, mac, os x, osx
admin, administrator
app, application
united states, u s, usa, american, america
united kingdom, uk, u k, britain, british
north korea, north korean, dprk
south korea, south korean
uae, united arab emirates, emirati
middle east, middle eastern
china, chinese, prc
russia, russian
iran, iranian
iraq, iraqi
israel, israeli
india, indian
pakistan, pakistani
ukraine, ukrainian
belarus, belarusian
germany, german
france, french
italy, italian
spain, spanish
portugal, portuguese
poland, polish
netherlands, dutch
turkey, turkish, turkiye
japan, japanese
vietnam, vietnamese
taiwan, taiwanese
thailand, thai
tibet, tibetan
philippines, philippine, filipino
indonesia, indonesian
brazil, brazilian
mexico, mexican
colombia, colombian
canada, canadian
australia, australian
bulgaria, bulgarian
romania, romanian
lebanon, lebanese
syria, syrian
egypt, egyptian
nigeria, nigerian
palestine, palestinian
saudi arabia, saudi
europe, european
asia, asian
africa, african`;

/** Each line holds words that reports and analysts use for much the same thing. */
export const NEAR_SYNONYMS = `
vulnerability, flaw, bug, weakness, cve, security hole
exploit, abuse, leverage, weaponize, take advantage, misuse
target, go after, victim, hit, attack, focus, aim, against, spy on
compromise, breach, hack, break into, intrusion, infiltrate, intrude, infect
initial access, initial infection, infection vector, initial vector, entry point, foothold, get into, gain access, get in
spread, propagate, distribute, deliver, infection vector, reach, arrive
deliver, drop, install, deploy, download, send, serve, load
steal, theft, harvest, exfiltrate, collect, capture, intercept, leak, grab, pull, extract, siphon, gather
credential, password, login, logon, username
lure, bait, theme, pretext, decoy
trick, lure, entice, deceive, fool, convince, social engineering
impersonate, pretend, masquerade, pose, spoof, disguise, mimic, imitate
fake, bogus, forged, fraudulent, counterfeit, phony, phoney, spoofed
scam, fraud, scammer, fraudster, swindle, con, defraud
evade, bypass, get around, circumvent, avoid, evasion, sneak, get past, slip past
hide, conceal, obfuscate, secret, hidden, covert, stealth
persist, persistence, keep access, maintain access, survive reboot, stay
mitigate, defend, protect, prevent, recommend, remediate, workaround, harden, guard
patch, fix, update, upgrade, hotfix
version, release, build
affect, vulnerable, impact
detect, spot, identify, recognize, hunt
discover, find, uncover, reveal, disclose, identify
written, coded, programmed, developed, implemented, rewritten, compiled
create, develop, author, build, write
attribute, behind, responsible, sponsor, work for, on behalf, linked, operate, run, control, subordinate
connect, link, relate, associate, overlap, tie, affiliate
alias, aka, also known as, other name, tracked as, go by
name, dub, call, derive, moniker
origin, originate, based, come from, nexus
motivate, motive, goal, objective, intent, purpose
active since, first seen, first observed, emerge, since at least, been around, first appeared
return, come back, resurface, resume, reappear, resurgence, comeback
takedown, take down, disrupt, dismantle, seize, shut down, halt
police, law enforcement, europol, interpol, authorities
arrest, indict, charge, prosecute, sentence
capability, feature, functionality, ability, able, capable
tool, malware, toolkit, implant, software, toolset, arsenal
malware, trojan, backdoor, implant, payload, virus
sector, industry, vertical
country, nation, region
government, public sector, ministry, federal, agency
company, organization, business, firm, enterprise, corporate, entity
criminal, crook, cybercriminal, thief, attacker, threat actor
machine, computer, host, endpoint, pc, workstation, system, device
antivirus, av, anti virus, security software, security product, edr
severe, severity, critical, serious, cvss, dangerous
consequence, impact, effect, damage, result
employee, staff, personnel, worker
supplier, vendor, supply chain, provider, contractor
bank, financial institution, financial, finance
money, financial, profit, payment, funds, usd, dollar
extort, ransom, blackmail
hospital, healthcare, medical, clinic, health
school, university, education, academic, college, k 12
energy, power, electric, utility, grid
aviation, airline, aerospace, aircraft
military, defense, armed forces, army
telecom, telecommunications, telco, carrier
retail, shop, store, merchant, e commerce
hospitality, hotel, restaurant
shipping, logistics, maritime, shipment, freight
plant, facility, factory
espionage, spy, surveillance, cyberespionage, spyware
miner, cryptominer, coinminer, mining, cryptojacking, cryptomining, xmrig
sms, text message, smishing, texting
phone, mobile, smartphone, handset, android, device
spam, malspam, email campaign, malicious email
website, site, web page
extension, add on, addon, plugin, plug in
document, attachment, maldoc, file
underground, dark web, forum, marketplace, darknet
sell, sale, advertise, offer, broker, rent
buy, purchase, customer, client
price, cost, fee
unauthenticated, without authentication, without logging in, pre auth, no authentication
wiper, wipe, destructive, destroy, erase
encrypt, lock, cipher
recover, restore, decrypt
communicate, contact, beacon, talk, connect, phone home
keylogger, keystroke, keylogging
screenshot, screen capture
sandbox, anti analysis, anti vm, virtual machine
whitelist, allowlist, applocker, application control
off the shelf, commodity, publicly available, open source
drive, disk
divert, redirect, reroute
warn, alert, advise, caution
order, directive, require, mandate
conflict, dispute, war, tension
film, movie
election, voter, voting
holiday, christmas, festive
increase, rise, surge, grow, spike, uptick
start, begin, launch
stop, cease, end, halt
complete, incomplete, full`;
