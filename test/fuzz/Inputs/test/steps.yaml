format: guimut-test
version: 1
steps:
  - type: Login/user
    value: "ada \"é\"\n"
  - select: Login/tabs
    value: 2
  - click: Login/QPushButton#1
    label: "&OK"
  - trigger: fileMenu/actionQuit
    then: quit
