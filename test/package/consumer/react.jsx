import 'backseat-arcade/all';
import { StrictMode, useState } from 'react';
import { createRoot } from 'react-dom/client';

function App() {
  const [result, setResult] = useState('');
  return (
    <>
      <balloon-game tables="7" />
      <rocket-hangman
        seed="react"
        ongame-end={({ detail }) => setResult(`${detail.game} ${detail.outcome}`)}
      />
      <type-invaders />
      <pictogram-deck pairs={4} />
      <simon-board noSave />
      <output>{result}</output>
    </>
  );
}

createRoot(document.querySelector('#root')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
