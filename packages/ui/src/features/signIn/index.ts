export type { AccountRefusal } from './AccountForm/useSubmission';
export * from './CodeForm/CodeForm';
export * from './DeadLink/DeadLink';
export * from './RegistrationForm/RegistrationForm';
export * from './ResetForms/ResetForms';
export * from './SampleAccounts/SampleAccounts';
export * from './SignInForm/SignInForm';
export * from './TwoFactorEnrolment/TwoFactorEnrolment';
