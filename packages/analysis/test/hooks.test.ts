import { expect, it } from 'vitest';
import { analyzeInFiles } from './support.ts';

// `‸` marks the failing read of `name`, and `// origin` or `// last known` the expected first step.
const IMPORTS =
  "import { createContext, memo, useCallback, useContext, useEffect, useMemo, useReducer, useState } from 'react';";
const REDUCER = `
  function reduce(state, action) {
    switch (action.type) {
      case 'loaded':
        return { user: action.user };
      case 'renamed':
        return { ...state, title: action.title };
    }
    throw new Error('unknown action');
  }`;

const PROGRAMS: Record<string, [value: string, program: string]> = {
  'an initial state that a render precedes': [
    'undefined',
    `function Page() {
      const [user, setUser] = useState(); // origin
      useEffect(() => { fetch('/user').then((response) => response.json()).then(setUser); }, []);
      return user.‸name;
    }`,
  ],
  'an initial state that fails before a doubtful update': [
    'undefined',
    `function Page() {
      const [user, setUser] = useState(); // origin
      useEffect(() => { fetch('/user').then((response) => response.json()).then((body) => setUser(body.user)); }, []);
      return <b>{user.‸name}</b>;
    }`,
  ],
  "a setter's argument": [
    'undefined',
    `function Page({ users = [{}] }) {
      const [user, setUser] = useState({});
      const select = (id) => setUser([{ id: 1 }].find((each) => each.id === id)); // origin
      return <b onClick={() => select(2)}>{user.‸name}</b>;
    }`,
  ],
  'a setter that is passed as a prop': [
    'null',
    `const Clear = memo(({ onChange }) =>
      <b onClick={() => onChange(null)} />); // origin
    function Page() {
      const [user, setUser] = useState({});
      return <p>{user.‸name}<Clear onChange={setUser} /></p>;
    }`,
  ],
  'a setter that a library may call': [
    'null',
    `import { Select } from 'widgets';
    function Page() {
      const [user, setUser] = useState({}); // last known
      return <Select onChange={setUser}>
        {user.‸name}</Select>;
    }`,
  ],
  'an updater that returns nothing': [
    'undefined',
    `function Page() {
      const [user, setUser] = useState({});
      const rename = () => setUser((previous) => { previous.name = 'Ada'; }); // origin
      return <b onClick={rename}>{user.‸name}</b>;
    }`,
  ],
  'the one action that the case selects': [
    'undefined',
    `${REDUCER}
    function Page() {
      const [state, dispatch] = useReducer(reduce, { user: {} });
      const load = (body = { person: {} }) => {
        dispatch({ type: 'renamed', title: '' });
        const user = body.user; // origin
        dispatch({ type: 'loaded', user });
      };
      useEffect(() => { load(); }, []);
      return state.user.‸name;
    }`,
  ],
  'a context with no provider': [
    'null',
    `const Session = createContext(null);
    const Provider = ({ children }) => <Session.Provider value={{}}>{children}</Session.Provider>;
    const useSession = () => useContext(Session); // origin
    const Page = () => useSession().‸name;`,
  ],
  "a provider's value": [
    'undefined',
    `const Session = createContext({});
    const findUser = () => [{}].find(() => false); // origin
    const Provider = ({ children }) => <Session value={findUser()}>{children}</Session>;
    const Page = () => useContext(Session).‸name;`,
  ],
  'a memoized value and a memoized callback': [
    'undefined',
    `function Page() {
      const user = useMemo(() => [{}].at(3), []); // origin
      const format = useCallback((each) =>
        each.‸name, []);
      return format(user);
    }`,
  ],
  "a library's hook": [
    'undefined',
    `import { useLoaderData } from 'router';
    function Page() {
      const { user } = useLoaderData(); // last known
      return user.‸name;
    }`,
  ],
};

it.each(Object.entries(PROGRAMS))('follows a value to %s', (_, [value, program]) => {
  const lines = (IMPORTS + program).split('\n');
  const index = lines.findIndex((line) => line.includes('‸'));
  const frame = {
    file: 'app.jsx',
    line: index + 1,
    column: lines[index].indexOf('‸') + 1,
    name: null,
    user: true,
  };
  const diagnosis = analyzeInFiles(
    { 'app.jsx': lines.join('\n').replace('‸', '') },
    `Cannot read properties of ${value} (reading 'name')`,
    [frame],
  );
  expect({
    certainty: diagnosis?.certainty,
    lines: diagnosis?.steps.slice(0, 1).map((step) => step.frame.line),
  }).toEqual({
    certainty: program.includes('// origin') ? 'origin' : 'lastKnown',
    lines: [lines.findIndex((line) => /\/\/ (?:origin|last known)/.test(line)) + 1],
  });
});
