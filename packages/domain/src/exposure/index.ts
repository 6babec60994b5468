export { claimsOf, type ClaimedProduct, type Claims } from './claims';
export * from './productKey';
export * from './productLine';
export * from './queue';
export * from './verdicts';
export { releaseOf, type Release, type ReleaseRange } from './versionRange';
export { compareVersions } from './versions';
