import { win32 } from 'node:path';

/** Without these, programs on Windows find no library, temporary folder or other program. */
const windowsBasics = 'SystemRoot SystemDrive windir ComSpec PATHEXT ProgramData ProgramFiles TEMP TMP USERNAME';

/** The least environment in which programs start, and take `home` for the user's. */
export function homeVariables(
  home: string,
  { platform, env }: Pick<NodeJS.Process, 'platform' | 'env'> = process,
): Record<string, string> {
  if (platform !== 'win32') return { HOME: home };
  const drive = win32.parse(home).root.slice(0, -1);
  return {
    ...Object.fromEntries(windowsBasics.split(' ').flatMap((name) => (env[name] ? [[name, env[name]]] : []))),
    HOME: home,
    USERPROFILE: home,
    HOMEDRIVE: drive,
    HOMEPATH: home.slice(drive.length),
    APPDATA: win32.join(home, 'AppData/Roaming'),
    LOCALAPPDATA: win32.join(home, 'AppData/Local'),
  };
}
