export * from './ActorCard/ActorCard';
export * from './ActorImage/ActorImage';
export * from './ActorResults/ActorResults';
