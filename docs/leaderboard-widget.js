// <sebaris-leaderboard>: a Sebaris server's leaderboard, for any site. See widget.md.

function element(tag, ...children) {
  const made = document.createElement(tag);
  // `append` makes text of a string, so a name is never read as HTML.
  made.append(...children);
  return made;
}

function row(tag, cells) {
  return element("tr", ...cells.map((cell) => element(tag, cell)));
}

const words = {
  en: ["Player", "Points", "The leaderboard could not be loaded"],
  ms: ["Pemain", "Mata", "Papan pendahulu gagal dimuatkan"],
};

class Leaderboard extends HTMLElement {
  async connectedCallback() {
    const language = this.closest("[lang]")?.lang.slice(0, 2);
    const [player, points, failure] = words[language] ?? words.en;
    const score = this.getAttribute("board") === "rating" ? "Rating" : points;

    try {
      const head = element("thead", row("th", ["#", player, score]));
      this.replaceChildren(element("table", head, element("tbody", ...(await this.rows()))));
    } catch (error) {
      this.replaceChildren(`${failure}: ${error.message}`);
    }
  }

  async rows() {
    const server = (this.getAttribute("server") ?? "").replace(/\/?$/, "/");
    const url = new URL("api/v1/leaderboard", server);
    for (const name of ["board", "period", "rule", "limit"]) {
      if (this.hasAttribute(name)) url.searchParams.set(name, this.getAttribute(name));
    }

    const response = await fetch(url);
    const { entries, detail } = await response.json();
    if (!response.ok) throw new Error(detail);

    return entries.map(({ rank, name, points, rating }) => {
      const link = element("a", name);
      link.href = new URL(`player/${encodeURIComponent(name)}`, server);
      return row("td", [rank, link, rating ?? points]);
    });
  }
}

customElements.define("sebaris-leaderboard", Leaderboard);
