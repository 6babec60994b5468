export * from './actions';
export {
  useCveVerdicts,
  useExposureExportUrl,
  useExposureQueue,
  useKnownProducts,
  useOwnedProducts,
} from './queries';
