import { createRoot } from 'react-dom/client';
import { App } from './app.tsx';
import { followFeed } from './live.ts';
import { takeToken } from './server.ts';
import './styles/base.css';
import './styles/parts.css';
import './styles/views.css';

takeToken();
// After `dev` restarts on the same port, its new address differs from this page's only in the fragment.
addEventListener('hashchange', takeToken);
void followFeed();
createRoot(document.getElementById('root')!).render(<App />);
