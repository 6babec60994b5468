import { act } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { stories } from './stories.js';

const { document } = globalThis;

globalThis.hydrateAll = async (pages) => {
  const problems = [];
  for (const [index, [name, element]] of stories.entries()) {
    if (pages[index] === null) continue;
    const complain = (...words) => problems.push(`${name}: ${words.join(' ')}`);
    console.error = console.warn = complain;
    const container = document.body.appendChild(document.createElement('div'));
    container.innerHTML = pages[index];
    let root;
    // `act` waits for lazy parts too. It only warns of updates outside it while this is set.
    globalThis.IS_REACT_ACT_ENVIRONMENT = true;
    try {
      await act(
        async () =>
          (root = hydrateRoot(container, element, {
            onRecoverableError: (error) => complain(error),
          })),
      );
      await act(async () => root.unmount());
    } catch (error) {
      complain(error);
    }
    globalThis.IS_REACT_ACT_ENVIRONMENT = false;
    container.remove();
  }
  return problems;
};
