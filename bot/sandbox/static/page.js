// The sandbox's page. The server says what the chosen seat sees, and this draws it.

const byId = (id) => document.getElementById(id);
const view = document.querySelector("main");
const REFRESH_MILLISECONDS = 2000;
let seat = 1; // the first player's
let channel = 0;
let commands = [];
let followed = null; // the message whose foot is kept in view, until the reader scrolls
let unread = null; // the first of the newest messages
let queue = Promise.resolve();

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter(Boolean));
  return element;
}

function button(label, onclick, className = "") {
  return make("button", { type: "button", className, onclick }, label);
}

// Only the server's own rendering of Markdown is set as HTML.
const marked = (tag, html) => html && make(tag, { innerHTML: html });

async function ask(path, body) {
  const response = await fetch(path, { method: "POST", body: JSON.stringify({ seat, channel, ...body }) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

// Requests go one at a time, so that an older answer never covers a newer one.
function act(path, body = {}) {
  const quiet = path === "look" && !body.fresh;
  const request = { seat, channel, ...body };
  if (!quiet) document.body.classList.add("busy");
  queue = queue.then(async () => {
    try {
      const state = await ask(path, request);
      if (request.seat === seat && request.channel === channel) draw(state, quiet, request.message);
      if (!quiet) byId("trouble").textContent = "";
      if (state.form) openForm(state.form);
      return true;
    } catch (error) {
      const stopped = error instanceof TypeError;
      byId("trouble").textContent = stopped ? "The sandbox has stopped." : error.message;
      return false;
    } finally {
      if (!quiet) document.body.classList.remove("busy");
    }
  });
  return queue;
}

function sit(number) {
  seat = number;
  byId("messages").replaceChildren();
  act("look", { fresh: true });
}

function draw(state, quiet, clicked) {
  if (state.seat !== seat) byId("messages").replaceChildren();
  seat = state.seat;
  commands = state.commands;
  drawSeats(state.seats);
  drawChannels(state.channels);
  const list = byId("messages");
  const atBottom = view.scrollHeight - view.scrollTop - view.clientHeight < 40;
  const wasEmpty = !list.firstChild;
  const drawn = new Map([...list.children].map((each) => [each.dataset.id, each]));
  let firstNew = null;
  for (const message of state.messages) {
    const [old, print] = [drawn.get(message.id), JSON.stringify(message)];
    drawn.delete(message.id);
    if (old?.print === print) continue;
    const element = Object.assign(drawMessage(message), { print });
    element.dataset.id = message.id;
    if (old) old.replaceWith(element);
    else list.append(element);
    if (!old) firstNew ??= element;
  }
  drawn.forEach((gone) => gone.remove());
  if (quiet && !(atBottom && firstNew)) return;
  unread = wasEmpty ? null : firstNew;
  followed = (!firstNew && list.querySelector(`[data-id="${clicked}"]`)) || list.lastChild;
  follow();
}

// The newest buttons stay in view, also when a picture arrives or a phone's keyboard opens.
function follow() {
  followed?.scrollIntoView({ block: "end" });
  offerTheStart();
}

function offerTheStart() {
  const above = unread?.isConnected && unread.getBoundingClientRect().top < view.getBoundingClientRect().top - 8;
  byId("earlier").hidden = !above;
}

function drawChannels(names) {
  if (byId("channels").length) return;
  byId("channels").append(...names.map((name) => make("option", {}, `#${name}`)));
}

function drawSeats(seats) {
  const print = JSON.stringify([seat, seats]);
  if (byId("seats").print === print) return;
  byId("seats").print = print;
  byId("seats").replaceChildren(...seats.map((each, number) => {
    const element = button(each.name, () => sit(number), each.awaited ? "awaited" : "");
    element.setAttribute("aria-pressed", number === seat);
    return element;
  }));
  const others = seats.flatMap((each, number) => each.awaited && number !== seat
    ? [Object.assign(button(each.name, () => sit(number), "awaited"), { ariaLabel: `Switch to ${each.name}` })]
    : []);
  const who = seats[seat].awaited ? "Waiting for you" : "Their turn:";
  const any = others.length || seats[seat].awaited;
  byId("awaited").replaceChildren(...(any ? [make("small", {}, who), ...others] : []));
}

function drawMessage(message) {
  const time = new Date(message.at * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const about = [message.caused, time, message.private && "only you can see this"];
  return make("article", { className: message.private ? "private" : "" },
    make("b", {}, "Godtime "),
    make("small", {}, about.filter(Boolean).join(" · ")),
    marked("div", message.content),
    message.embeds.map(drawEmbed),
    message.files.map((file) => make("p", {}, make("a", { href: file.url, download: file.name }, file.name))),
    message.rows.map((row) => make("div", { className: "row" }, row.map((item) => drawControl(message, item)))));
}

function drawEmbed(embed) {
  const element = make("div", { className: "embed" },
    marked("h2", embed.title),
    marked("div", embed.description),
    embed.fields.flatMap((field) => [marked("h3", field.name), marked("div", field.value)]),
    embed.image && make("img", { src: embed.image.url, alt: embed.image.alt, className: embed.image.className ?? "" }),
    embed.footer && make("small", {}, embed.footer));
  element.style.borderColor = embed.colour;
  return element;
}

function drawControl(message, item) {
  const use = (value) => act("click", { message: message.id, control: item.id, value });
  // A double click's second half would land on whichever button has taken the first one's place.
  if (!item.options) return button(item.label, (event) => event.detail < 2 && use(), item.style);
  const menu = drawList(item.label, item.options);
  menu.onchange = () => { use(menu.value); menu.value = ""; };
  return menu;
}

function drawList(placeholder, options) {
  const entry = (each) => make("option", { value: each.value, selected: each.picked, title: each.about }, each.label);
  return make("select", { ariaLabel: placeholder }, make("option", { value: "" }, placeholder), options.map(entry));
}

function drawBox(box, form, values) {
  const input = drawInput(box);
  const suggestions = make("div", { className: "row suggestions" });
  input.dataset.box = box.id;
  if (box.suggests) {
    input.onfocus = input.oninput = async () => {
      const asked = { command: form.command, option: box.id, typed: input.value, values: await values() };
      const found = await ask("suggest", asked);
      if (document.activeElement !== input || asked.typed !== input.value) return;
      document.querySelectorAll(".suggestions").forEach((each) => each.replaceChildren());
      suggestions.append(...found.map((each) => button(each, () => { input.value = each; suggestions.replaceChildren(); })));
    };
  }
  const label = box.label + (box.required ? " *" : "");
  return make("div", { className: "box" }, make("b", {}, label), box.about && make("small", {}, box.about), input, suggestions);
}

function drawInput(box) {
  const common = { required: box.required, ariaLabel: box.label };
  if (box.kind === "one") return Object.assign(drawList("Pick one", box.options), common);
  if (box.kind === "file") return make("input", { type: "file", ...common });
  if (box.kind === "several") {
    return make("div", { className: "ticks" }, box.options.map((each) => make("label", { title: each.about },
      make("input", { type: "checkbox", value: each.value, checked: each.picked }), each.label)));
  }
  const text = { value: box.value, placeholder: box.hint, maxLength: box.limit, autocomplete: "off", ...common };
  return box.kind === "long" ? make("textarea", { rows: box.limit > 1000 ? 9 : 2, ...text }) : make("input", text);
}

async function valueOf(input) {
  if (input.className === "ticks") return [...input.querySelectorAll(":checked")].map((each) => each.value);
  if (input.type !== "file") return input.value;
  if (!input.files.length) return "";
  const reader = new FileReader();
  await new Promise((done) => { reader.onload = done; reader.readAsDataURL(input.files[0]); });
  return { name: input.files[0].name, data: reader.result.split(",")[1] ?? "" };
}

function openForm(form) {
  const dialog = byId("form");
  const values = async () => Object.fromEntries(await Promise.all(
    [...dialog.querySelectorAll("[data-box]")].map(async (each) => [each.dataset.box, await valueOf(each)])));
  const trouble = make("p", { role: "alert" });
  const onsubmit = async (event) => {
    event.preventDefault();
    document.body.classList.add("busy");
    const entered = await values();
    dialog.close();
    if (await act("submit", { command: form.command, values: entered })) return;
    trouble.textContent = byId("trouble").textContent;
    dialog.showModal();
  };
  dialog.replaceChildren(make("form", { onsubmit },
    make("h2", {}, form.title),
    form.boxes.map((box) => drawBox(box, form, values)),
    trouble,
    make("div", { className: "row actions" },
      button("Cancel", () => dialog.close()), make("button", { className: "primary" }, "Submit"))));
  dialog.showModal();
}

function listCommands() {
  const typed = byId("typed").value.toLowerCase();
  const fitting = typed.startsWith("/") ? commands.filter((each) => each.name.includes(typed.slice(1))) : [];
  fitting.sort((one, other) => other.name.startsWith(typed.slice(1)) - one.name.startsWith(typed.slice(1)));
  byId("commands").replaceChildren(...fitting.map((each) => make("li", {},
    button([make("b", {}, `/${each.name} `), make("small", {}, each.about)], () => send(`/${each.name}`, true)))));
}

async function send(text, withForm = false) {
  if (!await act("type", { text, withForm })) return;
  byId("typed").value = "";
  listCommands();
}

byId("typed").oninput = listCommands;
byId("play").onclick = () => send("/play");
byId("composer").onsubmit = (event) => { event.preventDefault(); send(byId("typed").value); };
byId("messages").onclick = ({ target }) => target.dataset.command && send(`/${target.dataset.command}`, true);
byId("channels").onchange = ({ target }) => { channel = target.selectedIndex; sit(seat); };
byId("earlier").onclick = () => { followed = null; unread.scrollIntoView({ behavior: "smooth" }); };
view.onscroll = offerTheStart;
view.onwheel = view.ontouchmove = view.onpointerdown = () => { followed = null; };
const sizes = new ResizeObserver(follow);
[view, byId("messages")].forEach((each) => sizes.observe(each));
act("look", { fresh: true });
setInterval(() => document.hidden || act("look"), REFRESH_MILLISECONDS);
