export const ADMIN_LOGIN = { username: "admin", password: "bench" };
const ADMIN = { authorization: `Basic ${btoa(`${ADMIN_LOGIN.username}:${ADMIN_LOGIN.password}`)}` };

/** Gets, or with a body posts, as the host. It throws unless the answer is a success. */
export async function request(url: string, body?: object): Promise<Response> {
  const response = await fetch(url, {
    headers: { ...ADMIN, "content-type": "application/json" },
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return response;
}

export async function requestJson<T>(url: string, body?: object): Promise<T> {
  return (await (await request(url, body)).json()) as T;
}
