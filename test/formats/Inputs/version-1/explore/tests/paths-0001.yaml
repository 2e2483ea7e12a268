# Covers paths of the event-flow graph.
format: guimut-test
version: 1
steps:
  - click: Desk/page/open
  - click: Ask/agree
  - click: Ask/ok
  - trigger: QMenu#0/QAction#0
    label: "Note"
  - click: Desk/page/open
  - close: Ask
