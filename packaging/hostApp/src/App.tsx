import { FarwatchProvider } from '@farwatch/ui';
import i18next from 'i18next';
import { useEffect, useState } from 'react';
import { initReactI18next, useTranslation } from 'react-i18next';
import { Widgets } from './Widgets';

// The global instance, with a namespace and a key that Farwatch has too.
void i18next.use(initReactI18next).init({
  lng: 'fr',
  initAsync: false,
  resources: { fr: { core: { cvss: { critical: "Mot de l'hôte" } } } },
});

const brand = { light: { 'critical-fill': 'rgb(1, 2, 3)' } };
const strings = { core: { cvss: { unscored: 'No score yet' } } };
const useHref = (href: string) => `/intel${href}`;

function HostWord() {
  const { t, i18n } = useTranslation('core');
  const namespaces = Object.entries(i18n.store.data).map(
    ([language, all]) => `${language}:${Object.keys(all).join()}`,
  );
  return <p data-testid="host-word">{`${t('cvss.critical')} ${namespaces.join()}`}</p>;
}

export function App() {
  const [last, setLast] = useState('rendered');
  const [locale, setLocale] = useState('en-US');
  useEffect(() => setLast('hydrated'), []);
  return (
    <>
      <header>
        <h1>Host</h1>
        <a href="/">Home</a>
        <button onClick={() => setLocale('he-IL')}>Hebrew</button>
        <output data-testid="last">{last}</output>
      </header>
      <FarwatchProvider
        {...{ brand, strings, locale, useHref }}
        navigate={(href) => setLast(`navigate ${href}`)}
      >
        <HostWord />
        <Widgets tell={setLast} />
      </FarwatchProvider>
    </>
  );
}
