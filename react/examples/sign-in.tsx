// A form whose password box shakes at each wrong attempt: the timeline is the same, and its `key` plays it again.
import { Button, type Style, Switch, Tooltip } from 'lilt-react';
import { useState } from 'react';

import { FONT, show } from './show.js';

const PASSWORD = 'lilt';

const page: Style<'box'> = {
  flexGrow: 1,
  alignItems: 'center',
  justifyContent: 'center',
  fontFamily: FONT,
  color: '#0f172a',
  backgroundImage: { type: 'linear', from: [0, 0], to: [1, 1], stops: ['#c7d2fe', '#f5d0fe', '#fed7aa'] },
};

const card: Style<'box'> = {
  width: 340,
  padding: 32,
  gap: 16,
  borderRadius: 22,
  backgroundColor: '#fff',
  boxShadow: [
    { dy: 24, blur: 60, spread: -12, color: '#312e8147' },
    { dy: 1, blur: 2, color: '#312e811a' },
  ],
  animation: {
    opacity: { from: 0, duration: 300, repeat: 1 },
    translateY: { from: 24, easing: { spring: { stiffness: 220, damping: 20 } }, repeat: 1 },
  },
};

const input: Style<'box'> = {
  height: 42,
  paddingLeft: 12,
  paddingRight: 12,
  flexDirection: 'row',
  alignItems: 'center',
  overflow: 'hidden',
  borderRadius: 10,
  borderWidth: 1,
  borderColor: '#cbd5e1',
  cursor: 'text',
  transition: 140,
  ':focus': { borderColor: '#6366f1', boxShadow: { spread: 3, color: '#6366f133' } },
};

const wrong: Style<'box'> = {
  borderColor: '#f43f5e',
  ':focus': { boxShadow: { spread: 3, color: '#f43f5e33' } },
};

const shake = (attempt: number): Style<'box'> => ({
  animation: { translateX: { keyframes: [0, -12, 10, -7, 4, 0], duration: 400, repeat: 1, key: attempt } },
});

const caret: Style<'box'> = {
  width: 1.5,
  height: 18,
  backgroundColor: '#6366f1',
  animation: { opacity: { to: 0, duration: 1000, easing: { steps: 1 }, alternate: true } },
};

interface FieldProps {
  id: string;
  label: string;
  value: string;
  secret?: boolean;
  style?: (Style<'box'> | false)[];
  autoFocus?: boolean;
  onChange: (value: string) => void;
}

function Field({ label, value, secret, style, onChange, ...rest }: FieldProps) {
  const [focused, setFocused] = useState(false);
  return (
    <box style={{ gap: 6 }}>
      <text style={{ fontSize: 13, fontWeight: 500, color: '#475569' }}>{label}</text>
      <box
        {...rest}
        focusable
        style={[input, style]}
        onFocus={() => setFocused(true)}
        onBlur={() => setFocused(false)}
        onKeyDown={({ key, text }) => onChange(key === 'Backspace' ? value.replace(/.$/u, '') : value + text)}
      >
        <text style={{ fontSize: 15, textWrap: 'nowrap' }}>{secret ? value.replace(/./gu, '•') : value}</text>
        {focused && <box style={caret} />}
      </box>
    </box>
  );
}

export function SignIn() {
  const [email, setEmail] = useState('hello@example.com');
  const [password, setPassword] = useState('');
  const [failures, setFailures] = useState(0);
  const [outcome, setOutcome] = useState<'open' | 'refused' | 'accepted'>('open');

  const submit = () => {
    setOutcome(password === PASSWORD ? 'accepted' : 'refused');
    if (password !== PASSWORD) setFailures(failures + 1);
  };

  return (
    <box style={page}>
      <box style={card} onKeyDown={({ key }) => key === 'Enter' && submit()}>
        <box style={{ gap: 4, marginBottom: 4 }}>
          <text style={{ fontSize: 26, fontWeight: 700, letterSpacing: -0.6 }}>Welcome back</text>
          <text style={{ color: outcome === 'refused' ? '#e11d48' : '#64748b', transition: 140 }}>
            {
              { open: 'Sign in to continue.', refused: `That is not it. Try “${PASSWORD}”.`, accepted: 'You are in.' }[
                outcome
              ]
            }
          </text>
        </box>
        <Field id="email" label="Email" value={email} onChange={setEmail} />
        <Field
          id="password"
          label="Password"
          secret
          autoFocus
          value={password}
          onChange={setPassword}
          style={[outcome === 'refused' && wrong, failures > 0 && shake(failures)]}
        />
        <box style={{ flexDirection: 'row', alignItems: 'center', justifyContent: 'space-between' }}>
          <text style={{ color: '#475569' }}>Remember me</text>
          <Tooltip label="Stay signed in for 30 days">
            <Switch id="remember" defaultChecked />
          </Tooltip>
        </box>
        <Button onClick={submit} color={outcome === 'accepted' ? '#10b981' : undefined} style={{ marginTop: 4 }}>
          {outcome === 'accepted' ? 'Signed in' : 'Sign in'}
        </Button>
      </box>
    </box>
  );
}

export const size = { width: 480, height: 520 };

await show(import.meta.url, { ...size, title: 'Sign in', element: <SignIn />, duration: 1200 });
