import { foldFully, withoutFork } from '../platform/paths/macos.ts';
import { withoutStreams, withoutTrailingDots } from '../platform/paths/windows.ts';

export { maskCredentials } from './credentials.ts';

const SECRET_FOLDER = /(^|\/)\.(ssh|gnupg|aws|azure|kube|password-store|secrets)(\/|$)/;

const SECRET_NAMES = [
  /^\.env([._-].*|rc)?$|\.env$|^\.dev\.vars(\..*)?$/,
  /\.(pem|key|p8|p12|pfx|ppk|jks|keystore|kdbx|tfvars|tfvars\.json|tfstate|tfstate\.backup)$/,
  /^id_(rsa|dsa|ecdsa|ed25519)(?!.*\.pub$)/,
  /^[._](netrc|npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg|vault-token|s3cfg|my\.cnf)$/,
  /^\.?(secrets?|credentials?)(\.[\w-]+)?\.(json|ya?ml|toml|ini|xml|txt|properties|cfg|conf)$|^\.(secrets?|credentials)$/,
  /^(credentials|kubeconfig|oauth_creds\.json|(client_secret|service[_-]?account).*\.json)$/,
];

const SECRET_PATH = /(^|\/)(\.docker\/config\.json|\.codex\/auth\.json|\.config\/(gh\/hosts\.yml|gcloud(\/.*)?))$/;

const WINDOWS_PATH = /\/appdata\/roaming\/(github cli\/hosts\.yml|postgresql\/pgpass\.conf|(gcloud|gnupg)(\/.*)?)$/;

/** A folder named `secrets` is as often source code, so only its data files count. */
const DATA_IN_SECRETS = /(^|\/)(secrets|credentials)\/[^/.]+(\.(json|ya?ml|txt))?$/;

const TEMPLATE = /[._-](example|sample|template|dist)(\.[a-z]+)?$/;

/**
 * Whether a path is named like a file of keys, tokens or passwords. It judges the name alone, so resolve links first.
 *
 * @example
 * looksLikeSecret('apps/web/.env.local'); // true
 * looksLikeSecret('.env.example'); // false
 */
export function looksLikeSecret(path: string): boolean {
  // Any system may have a folder of macOS or Windows mounted, where `.ENV` and `.env::$DATA` open `.env`.
  const folded = foldFully(path).replaceAll('\\', '/');
  const opened = withoutTrailingDots(withoutStreams(withoutFork(folded)));
  return isSecretName(folded) || (opened !== folded && isSecretName(opened));
}

function isSecretName(plain: string): boolean {
  if ([SECRET_FOLDER, SECRET_PATH, WINDOWS_PATH, DATA_IN_SECRETS].some((pattern) => pattern.test(plain))) return true;
  const name = plain.slice(plain.lastIndexOf('/') + 1).replace(/(\.(bak|old|orig)|~)$/, '');
  return !TEMPLATE.test(name) && SECRET_NAMES.some((pattern) => pattern.test(name));
}
