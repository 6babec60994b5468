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

const MARKUP = [
  'JSXOpeningElement > JSXIdentifier[name=/^[a-z]/]',
  'JSXAttribute[name.name=/^(style|className|dangerouslySetInnerHTML)$/]',
  'JSXSpreadAttribute Property[key.name=/^(style|className)$/]',
  "CallExpression[callee.name='createElement'][arguments.0.type='Literal']",
  "CallExpression[callee.object.name='React'][callee.property.name='createElement']",
  'MemberExpression[property.name=/^(style|className|classList|innerHTML)$/]',
  'ImportExpression[source.value=/\\.css/]',
];

/** Who may import whom. Each message gives the reason. */
export function boundaries(tests) {
  const clock = 'Domain is given the time, so that its results can be repeated.';
  const widgets = 'Widgets and styles live in @farwatch/ui.';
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
          regex: '^@farwatch/api-client(?!/(contract|openapi)$)',
          message: 'The backend knows only the contract, which is free of React.',
        },
      ),
    },
    {
      files: ['apps/storybook/**'],
      rules: {
        'no-restricted-imports': [
          'error',
          {
            patterns: [
              byPath,
              {
                regex: '^@farwatch/(mock-api|portal(?!/routes$))',
                message:
                  "Of the apps, Storybook takes only the portal's routes, to show whole screens.",
              },
            ],
          },
        ],
      },
    },
    {
      files: ['apps/portal/src/**'],
      rules: {
        ...imports(
          {
            regex:
              '^(styled-components|@?react-aria|lucide-react|recharts|react-markdown|react-joyride)',
            message: widgets,
          },
          {
            regex: '^(?!@farwatch/ui/fonts\\.css$).*\\.(s?css|sass|less|styl)(\\?.*)?$',
            message: widgets,
          },
        ),
        'no-restricted-syntax': [
          'error',
          ...MARKUP.map((selector) => ({ selector, message: widgets })),
        ],
      },
    },
  ];
}
