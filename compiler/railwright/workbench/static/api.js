// Requests to the server. A refusal is thrown with the server's own words.

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function answer(path, options) {
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refusal("The workbench does not answer.", 0);
  });
  const body = await response.json().catch(() => ({ error: `The request failed: ${response.statusText}.` }));
  if (!response.ok) throw new Refusal(body.error, response.status);
  return body;
}

export function get(path, fields = {}) {
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return answer(`${path}?${new URLSearchParams(given)}`);
}

export const post = (path, body) =>
  answer(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
