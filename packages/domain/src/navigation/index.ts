export * from './areas';
export * from './menu';
export * from './paths';
export * from './returnPath';
export * from './routeAccess';
export * from './confirmOnLeaveMachine';
