export * from './GuidedTour/GuidedTour';
