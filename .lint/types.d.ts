// The types that scripts name in JSDoc comments. `npm run lint` writes build/openapi.d.ts.
import type { components, paths } from "../build/openapi";

type Method = "post" | "put" | "patch";
type Route = { [R in keyof paths]: R extends `/api/v1${infer Rest}` ? Rest : never }[keyof paths];

/** "/matches/{match_id}/undo" gives "/matches/0/undo", which `${MATCH}/undo` then matches. */
type Sample<R> = R extends `${infer Head}{${string}}${infer Tail}` ? `${Head}0${Sample<Tail>}` : R;

type Operation<M extends Method, P, R = Route> = R extends Route
  ? Sample<R> extends P
    ? NonNullable<paths[`/api/v1${R}`][M]>
    : never
  : never;

/** With lists for tuples, since `map` forgets a length. */
type Loose<T> = T extends readonly (infer Item)[]
  ? Loose<Item>[]
  : T extends object
    ? { [K in keyof T]: Loose<T[K]> }
    : T;

type Content<O> = O extends { requestBody: { content: infer C } }
  ? C extends { "application/json": infer Json }
    ? Loose<Json>
    : Blob | FormData
  : undefined;

type IsAny<T> = 0 extends 1 & T ? true : false;
type Names<T> = T extends object ? keyof T : never;
type Member<T, K> = T extends object ? T[K & keyof T] : never;

/** The fields, at any depth, that `Given` has and `Wanted` has not. */
type Extra<Given, Wanted> = unknown extends Given | Wanted
  ? never
  : Given extends Blob | FormData
    ? never
    : Given extends readonly unknown[]
      ? Extra<Given[number], Member<Wanted, number>>
      : Given extends object
        ? ExtraUnder<Given, Wanted, keyof Given & string>
        : never;

type ExtraUnder<Given, Wanted, K extends keyof Given> = string extends K
  ? never
  : K extends Names<Wanted>
    ? Extra<Given[K], Member<Wanted, K>>
    : K;

/** What a body must also be. A body of type `any` would pass every check, so it passes none. */
type Exact<Given, Wanted> =
  IsAny<Given> extends true
    ? never
    : [Extra<Given, Wanted>] extends [never]
      ? unknown
      : { "the API has no such field": Extra<Given, Wanted> };

type Body<M extends Method, P> = string extends P ? never : Content<Operation<M, P>>;

type Arguments<Given, Wanted> = [Wanted] extends [never]
  ? ["openapi.yaml has no such route, or the path is not a template literal"]
  : undefined extends Wanted
    ? [body?: undefined, options?: any]
    : [body: Given & Exact<Given, Wanted>, options?: any];

declare global {
  /** An element of any kind. What every element has is checked, and the rest is taken on trust. */
  type AnyElement = HTMLElement & Record<string, any>;

  namespace Api {
    /** One of openapi.yaml's schemas: `Api.Schema<"RulingBody">`. */
    type Schema<Name extends keyof components["schemas"]> = Loose<components["schemas"][Name]>;

    /** A function like `api.post`, for the paths under `Prefix`. */
    type Send<M extends Method, Prefix extends string = ""> = <
      P extends string,
      Given extends Body<M, `${Prefix}${P}`>,
    >(
      path: P,
      ...rest: Arguments<Given, Body<M, `${Prefix}${P}`>>
    ) => Promise<any>;

    /** Like `Send`, with the method as its first argument. */
    type SendBy<Prefix extends string = ""> = {
      (method: "delete", path: string): Promise<any>;
      <M extends Method, P extends string, Given extends Body<M, `${Prefix}${P}`>>(
        method: M,
        path: P,
        ...rest: Arguments<Given, Body<M, `${Prefix}${P}`>>
      ): Promise<any>;
    };
  }
}
