- name: Start a conflict
  img: icons/opposition.svg
  command: game.system.api.openConflictSetup();

- name: Take a stand
  img: icons/character.svg
  command: game.system.api.openStandSetup();
