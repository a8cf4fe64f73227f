// A teacher, a class and its pupils.

/** A new account with a role: `{name, token, rest}`. */
export async function withRole(server, name, role) {
  const account = await server.register(name);
  await server.admin("role", name, role);
  return account;
}

/** Gives `{id, path, pupils}`, where `path` begins the class's routes. */
export async function makeClass(teacher, roster, name = "4 Amanah") {
  const { id } = await teacher.rest.post("/clubs", { name, class: true });
  const path = `/clubs/${id}`;
  const { pupils } = roster ? await teacher.rest.post(`${path}/pupils`, roster) : { pupils: [] };
  return { id, path, pupils };
}

/** A pupil as a `player`. */
export async function logIn(server, { name, password }) {
  const { token } = await server.rest().post("/sessions", { name, password });
  return server.player(token);
}

export async function membersOf(member, path, query = "") {
  return (await member.rest.get(`${path}/members${query}`)).members;
}
