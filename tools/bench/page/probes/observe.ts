type Method = (...args: never[]) => unknown;
type ArgumentsOf<Member> = Member extends (...args: infer Arguments) => unknown ? Arguments : never;
type ResultOf<Member> = Member extends (...args: never[]) => infer Result ? Result : never;

/** Calls `listener` after every call of a method until `signal` aborts, leaving its behaviour as it was. */
export function observe<Target extends object, Name extends keyof Target>(
  target: Target,
  name: Name,
  listener: (args: ArgumentsOf<Target[Name]>, self: Target, result: ResultOf<Target[Name]>) => void,
  signal?: AbortSignal,
): void {
  const original = target[name] as Method;
  Reflect.set(target, name, function (this: Target, ...args: ArgumentsOf<Target[Name]>) {
    const result = Reflect.apply(original, this, args) as ResultOf<Target[Name]>;
    listener(args, this, result);
    return result;
  });
  signal?.addEventListener('abort', () => Reflect.set(target, name, original));
}
