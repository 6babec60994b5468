import { builtinModules } from 'node:module';

const node = (message) => ({
  regex: `^(node:.*|${builtinModules.filter((name) => name !== 'punycode').join('|')})$`,
  message,
});
const ours = (names, message) => ({ regex: `^@farwatch/(${names.join('|')})(/|$)`, message });
const apps = ours(['portal', 'mock-api', 'storybook'], 'Nothing imports an app.');
const byPath = {
  regex: '^(\\.\\./)+(packages|apps|(ui|domain|api-client|mock-api|portal)/src)/',
  message: "Import another workspace by its package's name, so that only its exports are used.",
};
const react = (message) => ({ regex: '^(react|styled-components|@xstate/react)', message });

const imports = (...patterns) => ({
  'no-restricted-imports': ['error', { patterns: [apps, byPath, ...patterns] }],
});
const globalsBanned = (names, message) => ({
  'no-restricted-globals': ['error', ...names.map((name) => ({ name, message }))],
});

/** Who may import whom. Each message gives the reason. */
export function boundaries(tests) {
  const clock = 'Domain is given the time, so that its results can be repeated.';
  return [
    {
      files: ['packages/domain/src/**'],
      ignores: tests,
      rules: {
        ...imports(
          ours(['ui', 'api-client'], 'Domain is the base and imports nothing of ours.'),
          react('Domain runs on the server too, so it holds no React.'),
          node('Domain runs in browsers too, so it holds no Node.'),
        ),
        'no-restricted-syntax': [
          'error',
          { selector: "MemberExpression[object.name='Date'][property.name='now']", message: clock },
          { selector: "NewExpression[callee.name='Date'][arguments.length=0]", message: clock },
        ],
      },
    },
    {
      files: ['packages/ui/src/**'],
      rules: {
        ...imports(
          ours(['api-client'], 'Widgets take models and callbacks, so that they need no backend.'),
          {
            regex: '^(react-router|@tanstack/react-query|graphql)',
            message: 'The host routes and fetches.',
          },
          node('Widgets run in browsers.'),
        ),
        ...globalsBanned(
          ['fetch', 'localStorage', 'sessionStorage', 'indexedDB'],
          'The host fetches and stores.',
        ),
      },
    },
    {
      files: ['packages/api-client/src/**'],
      rules: imports(ours(['ui'], 'The client holds no markup.')),
    },
    {
      files: ['apps/mock-api/{src,bench}/**'],
      rules: imports(
        ours(['ui'], 'The backend holds nothing of the UI.'),
        react('The backend holds nothing of the UI.'),
        {
          regex: '^@farwatch/api-client(?!/contract$)',
          message: 'The backend knows only the contract, which is free of React.',
        },
      ),
    },
    {
      files: ['apps/portal/src/**'],
      rules: imports({
        regex: '^(styled-components|react-aria-components|lucide-react)',
        message: 'Widgets and styles live in @farwatch/ui.',
      }),
    },
  ];
}
