// Each script runs once, if a page names it in data-scripts.
const scripts = {
{% for name, code in scripts %}"{{ name }}": async () => {
{{ code|safe }}
},
{% endfor %}};
function run(names) {
  for (const name of names.split(/\s+/)) {
    const script = scripts[name];
    delete scripts[name];
    script?.();
  }
}
document.addEventListener("needs", ({ detail }) => run(detail));
run(document.documentElement.dataset.scripts);
