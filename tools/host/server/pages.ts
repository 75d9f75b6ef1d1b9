import Handlebars from "handlebars";
import type { Data } from "../shared/objects";
import { isGM } from "../shared/ownership";
import type { Boot, Manifest } from "../shared/protocol";

const escape = Handlebars.escapeExpression;

function page(title: string, imports: string[], body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<link rel="icon" href="data:,">
<style>
@layer reset, variables, elements, blocks, applications, compatibility, layouts, system, modules;
@import "/host/fontawesome/css/all.min.css" layer(variables);
@import "/host/host.css";
${imports.join("\n")}
</style>
</head>
${body}
</html>`;
}

export function gamePage(boot: Boot): string {
  const { id, title, styles = [] } = boot.manifest;
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "/systems/${id}/${src}"${layer ? ` layer(${layer})` : ""};`;
  });
  const body = `<body class="vtt game system-${escape(id)}">
<script type="application/json" id="boot">${JSON.stringify(boot).replaceAll("<", "\\u003c")}</script>
<script type="module" src="/host/host.js"></script>
</body>`;
  return page(title, imports, body);
}

export const seatPath = (name: unknown): string => `/?user=${encodeURIComponent(String(name))}`;

export function seatChooser({ title }: Manifest, users: Data[], unknownName: string | null): string {
  const seats = users.map(
    (user) => `<li><a href="${escape(seatPath(user.name))}">
<i class="fa-solid ${isGM(user) ? "fa-crown" : "fa-user"}" aria-hidden="true"></i> ${escape(String(user.name))}</a></li>`,
  );
  const notice = unknownName === null ? "" : `<p role="alert">Nobody here is called “${escape(unknownName)}”.</p>`;
  const body = `<body class="theme-dark"><main id="seats"><h1>${escape(title)}</h1>${notice}
<p>Choose a seat. Open each in a tab of its own.</p><ul>${seats.join("")}</ul></main></body>`;
  return page(title, [], body);
}
