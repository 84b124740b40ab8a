declare module 'ansi-diff' {
  export default function createDiff(): { update(text: string, options: { moveTo: [x: number, y: number] }): Buffer };
}
