CREATE INDEX players_by_looks ON players (
    replace(replace(replace(replace(replace(lower(replace(name, 'I', 'l')),
    '1', 'l'), '0', 'o'), '-', '_'), 'rn', 'm'), 'vv', 'w'));
