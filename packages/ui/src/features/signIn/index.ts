export * from './SampleAccounts/SampleAccounts';
export * from './SignInForm/SignInForm';
