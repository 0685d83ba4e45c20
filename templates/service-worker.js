const RELEASE = {{ release|safe }};
importScripts("{% static 'service-worker.js' %}");
