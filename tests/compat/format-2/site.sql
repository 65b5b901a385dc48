BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE chat (
	room VARCHAR(9) NOT NULL, 
	audience VARCHAR(16) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	text TEXT, 
	reaction VARCHAR(32), kept_from TEXT, 
	PRIMARY KEY (room, audience, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('454323261','table',3,1798279504566,2,'علی',1,'یه دست دیگه!',NULL,NULL);
INSERT INTO "chat" VALUES('454323261','table',4,1798279504579,3,'Maryam',2,NULL,'liar',NULL);
INSERT INTO "chat" VALUES('490975862','spectators',2,1798279513859,2,'Watcher',1,'kept from the players',NULL,'1 3 4');
INSERT INTO "chat" VALUES('615270891','spectators',1,1798279514954,5,'Leila',4,NULL,'laugh','1 2 3');
INSERT INTO "chat" VALUES('615270891','spectators',2,1798279515069,5,'Leila',4,NULL,'laugh','1 2 3');
CREATE TABLE events (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	seq INTEGER NOT NULL, 
	at BIGINT NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match", seq), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "events" VALUES('454323261',1,1,1798279503692,'lobby_opened','{"match":1,"seed":"5b967f7253dff956d03f3017189b7de2c96f73e6f31fe2df79c5b1476f1f3372","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('454323261',1,2,1798279503692,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["b36468e9145b93f7d13014d3f6795d3888c0389b7803a5d064e6bebeb3991ff5","a12a544eb17357105d01df3c21f63ce2be50f20fe45a87a41de4319fa25aec53"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('454323261',1,3,1798279503714,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["fba93cd68462e63cc0029566014af61bf37c50a0fdab23e058004974f2b7977a","32db4205d27759eeaf2d7195eea8f772f707e5cc2bd6c8797f953f1dc5f4487d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('454323261',1,4,1798279503728,'member_joined','{"member":{"id":3,"name":"Maryam","face":2,"keys":["86e970c3938256a07ccc340afaa18ae08884df4ad42da3a2fea9a0a2db59d79a","0f0e37a9693036ef0708f7d01155444bc8f167173543b4c22bb9d90c4b72319d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('454323261',1,5,1798279503738,'member_joined','{"member":{"id":4,"name":"نیما","face":3,"keys":["eab42e7159263e96cfe23e117e3999b90801017eb523d211e27deb0975f32b4a","65e9838bf11959040109467eb0c38790b28b2af9dadadc54cf0092ef419c6117"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('454323261',1,6,1798279503751,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"draws":[{"label":"mouse cards","items":["4","2","3","1"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","3","2","0"]}]}');
INSERT INTO "events" VALUES('454323261',1,7,1798279503780,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,8,1798279503794,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,9,1798279503830,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,10,1798279503849,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,11,1798279503863,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cat","cheese","cat","cheese","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('454323261',1,12,1798279503882,'move_made','{"turn":3,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,13,1798279503901,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,14,1798279503915,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,15,1798279503936,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,16,1798279503951,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,17,1798279503969,'move_made','{"turn":5,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,18,1798279503987,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,19,1798279504000,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,20,1798279504013,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,21,1798279504025,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 3","items":["cat","cat","cat","cat","cheese","cheese","cat","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('454323261',1,22,1798279504045,'move_made','{"turn":7,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,23,1798279504063,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,24,1798279504076,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,25,1798279504088,'move_made','{"turn":8,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 4","items":["cat","cat","cheese","cheese","cat","cat","cat","cat","cat","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('454323261',1,26,1798279504107,'move_made','{"turn":9,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,27,1798279504126,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,28,1798279504139,'move_made','{"turn":10,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',1,29,1798279504152,'move_made','{"turn":10,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 5","items":["cheese","cheese","cat","cat","cheese","cat","cat","cat","cheese","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('454323261',2,30,1798279504172,'lobby_opened','{"match":2,"seed":"6d3e2d0cc72216bfa945f358bb434027470a2e42de55e6f83cee5d0ffdb56de1","gathering":{"game":"cheese-thief","members":[{"id":1,"name":"Sara","face":0,"keys":["b36468e9145b93f7d13014d3f6795d3888c0389b7803a5d064e6bebeb3991ff5","a12a544eb17357105d01df3c21f63ce2be50f20fe45a87a41de4319fa25aec53"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"علی","face":1,"keys":["fba93cd68462e63cc0029566014af61bf37c50a0fdab23e058004974f2b7977a","32db4205d27759eeaf2d7195eea8f772f707e5cc2bd6c8797f953f1dc5f4487d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["86e970c3938256a07ccc340afaa18ae08884df4ad42da3a2fea9a0a2db59d79a","0f0e37a9693036ef0708f7d01155444bc8f167173543b4c22bb9d90c4b72319d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"نیما","face":3,"keys":["eab42e7159263e96cfe23e117e3999b90801017eb523d211e27deb0975f32b4a","65e9838bf11959040109467eb0c38790b28b2af9dadadc54cf0092ef419c6117"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[1,2,3,4],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"result":{"winners":[1],"scores":[0,0,0,0]}},"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('454323261',2,31,1798279504172,'configured','{"game":"lady-and-tiger","house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"max_seats":2}');
INSERT INTO "events" VALUES('454323261',2,32,1798279504181,'options_changed','{"options":{"locked":false,"spectators":true,"winner_stays":true}}');
INSERT INTO "events" VALUES('454323261',2,33,1798279504189,'match_started','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"draws":[{"label":"doubled colours","items":["yellow","green","red","blue"]},{"label":"action cards","items":["green","yellow","red","yellow","blue","green"]},{"label":"goal cards","items":["blue","yellow","red","green"]},{"label":"first player","items":["1","0"]}]}');
INSERT INTO "events" VALUES('454323261',2,34,1798279504215,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,35,1798279504247,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,36,1798279504267,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,37,1798279504285,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,38,1798279504304,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,39,1798279504323,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,40,1798279504342,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,41,1798279504361,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,42,1798279504381,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,43,1798279504399,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,44,1798279504418,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,45,1798279504437,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,46,1798279504455,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,47,1798279504475,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,48,1798279504495,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',2,49,1798279504514,'move_made','{"turn":16,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,50,1798279504532,'lobby_opened','{"match":3,"seed":"9e38cec1e7c0dd348c9ad0a4139b136ebb8dbb91639531153b0327e03bdaf9f0","gathering":{"game":"lady-and-tiger","members":[{"id":1,"name":"Sara","face":0,"keys":["b36468e9145b93f7d13014d3f6795d3888c0389b7803a5d064e6bebeb3991ff5","a12a544eb17357105d01df3c21f63ce2be50f20fe45a87a41de4319fa25aec53"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"علی","face":1,"keys":["fba93cd68462e63cc0029566014af61bf37c50a0fdab23e058004974f2b7977a","32db4205d27759eeaf2d7195eea8f772f707e5cc2bd6c8797f953f1dc5f4487d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["86e970c3938256a07ccc340afaa18ae08884df4ad42da3a2fea9a0a2db59d79a","0f0e37a9693036ef0708f7d01155444bc8f167173543b4c22bb9d90c4b72319d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"نیما","face":3,"keys":["eab42e7159263e96cfe23e117e3999b90801017eb523d211e27deb0975f32b4a","65e9838bf11959040109467eb0c38790b28b2af9dadadc54cf0092ef419c6117"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[1,3],"queue":[4,2],"options":{"locked":false,"spectators":true,"winner_stays":true},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"turn_seconds":0,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"result":{"winners":[0],"scores":[1,-2]}},"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('454323261',3,51,1798279504532,'configured','{"game":"cheese-thief","house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"max_seats":6}');
INSERT INTO "events" VALUES('454323261',3,52,1798279504532,'lineup_changed','{"lineup":[1,3,4,2],"queue":[]}');
INSERT INTO "events" VALUES('454323261',3,53,1798279504591,'mute_changed','{"member":4,"muted":true}');
INSERT INTO "events" VALUES('454323261',3,54,1798279504605,'host_changed','{"member":2}');
INSERT INTO "events" VALUES('454323261',3,55,1798279504613,'profile_changed','{"member":4,"name":"نیما","face":6}');
INSERT INTO "events" VALUES('454323261',3,56,1798279504621,'profile_changed','{"member":2,"name":"علی‌رضا","face":1}');
INSERT INTO "events" VALUES('454323261',3,57,1798279504635,'seat_claimed','{"member":1,"keys":["8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2","f864b211cf02ac3a9439d98f8cae738cb9705068e21d32384ce7f21f9fa3e96c"]}');
INSERT INTO "events" VALUES('454323261',3,58,1798279504652,'claim_refused','{"claim":57}');
INSERT INTO "events" VALUES('454323261',3,59,1798279504664,'pass_issued','{"member":3,"seat_pass":{"key":"b695af7308e1fdfd4ec37a541502f728d8520dd40fb0fe8be6570a89c503f913","expires_at":1798280104664,"from_host":false}}');
INSERT INTO "events" VALUES('454323261',3,60,1798279505637,'seat_moved','{"member":3,"keys":["577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d","699486d52f8d04d8f5950f1ddabf9894ce328fbc8d3a69fc32bd46dc416fc339"],"approved_by":null}');
INSERT INTO "events" VALUES('454323261',3,61,1798279505653,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":6,"bot":null},{"member":2,"name":"علی‌رضا","face":1,"bot":null}],"draws":[{"label":"mouse cards","items":["2","3","4","1"]},{"label":"deck","items":["cat","cat","cheese","cheese","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","0","3"]}]}');
INSERT INTO "events" VALUES('454323261',3,62,1798279505686,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,63,1798279505699,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,64,1798279505719,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,65,1798279505733,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,66,1798279505746,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cheese","cheese","cheese","cat","cheese","cheese","cat","cat","cheese","cat","cheese","cat","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('454323261',3,67,1798279505775,'move_made','{"turn":3,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,68,1798279505796,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('454323261',3,69,1798279505811,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('110719329',1,1,1798279505839,'lobby_opened','{"match":1,"seed":"025889a577ede32ac9c6da0cd0e6ce79ecaaf47b5087ecb1c40a80d740cfac5a","gathering":{"game":"lady-and-tiger","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"turn_seconds":3,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('110719329',1,2,1798279505839,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["4d0582b73cfc4e1b5cde89cf0a36cde5139db5140c06ceb2c1a83411c3b7395c","ce00877689baf648d2c1214c1aa007e9ca3159ea86d69a66457e9386d1956904"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('110719329',1,3,1798279505850,'member_joined','{"member":{"id":2,"name":"Gone","face":1,"keys":["6acddeb5e4dd91da02d4edac6d7202a2580cd92e929a67c1b0f5dcfe25548676","f6b851c8f1bd762f63e0035c63a6fefa6a7d6f2f4312975788416371f9a1a3cc"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":false,"queued":false}');
INSERT INTO "events" VALUES('110719329',1,4,1798279505859,'member_left','{"member":2,"removed":true}');
INSERT INTO "events" VALUES('110719329',1,5,1798279505867,'member_joined','{"member":{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('110719329',1,6,1798279505876,'match_started','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"}],"draws":[{"label":"doubled colours","items":["red","yellow","blue","green"]},{"label":"action cards","items":["red","green","red","blue","yellow","yellow"]},{"label":"goal cards","items":["red","green","yellow","blue"]},{"label":"first player","items":["1","0"]}]}');
INSERT INTO "events" VALUES('110719329',1,7,1798279505881,'move_made','{"turn":1,"seat":1,"move":"place 3 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('110719329',1,8,1798279509188,'move_made','{"turn":2,"seat":0,"move":"place 1 yellow","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('110719329',1,9,1798279509191,'move_made','{"turn":3,"seat":1,"move":"place 3 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('110719329',1,10,1798279513702,'clock_restarted','{}');
INSERT INTO "events" VALUES('110719329',1,11,1798279513757,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('110719329',1,12,1798279513764,'clock_resumed','{}');
INSERT INTO "events" VALUES('110719329',1,13,1798279513771,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('110719329',1,14,1798279513779,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('110719329',1,15,1798279513785,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('244148288',1,1,1798279513792,'lobby_opened','{"match":1,"seed":"ca0099f18a379b76ffd6cb7f459ebb0c006e929b576c93a2f5dcb9d2eb379013","gathering":{"game":"lady-and-tiger","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('244148288',1,2,1798279513792,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["8e33aede2ac34b6e2288f2e14fd804a0d8d36d8c01db91f25c034a532dc82446","45e52e87d7739351d3ee8726abe73367e7e5bb54eecf55000280fc4e55b1348d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('244148288',1,3,1798279513804,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["93596c1f8bd05f37ae8d4cbb9f2a2ca0c3f23c76c4e80628540cedeca3435aa7","ec698b634ae720b2de7d3ce55a3600aff16a4fa2067e7cee77404b3481d15528"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490975862',1,1,1798279513811,'lobby_opened','{"match":1,"seed":"3d273523093f1d2ad652542d2d00f01b61fd2826f5012f621d6f32145502bdde","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('490975862',1,2,1798279513811,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["5f0f802985d4d0da9c7c5d4281c3f0e1c7e846854eb9529bd5b3375cd3916ac1","acc5df4f4efc1ec9b654b6c0b21880268407a03c5d673316dbe5f9f30c10d476"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490975862',1,3,1798279513822,'member_joined','{"member":{"id":2,"name":"Watcher","face":1,"keys":["d53848d1ac3b41ebf7de69889f9ab02f2b8883230d776e8eea6351214725eb38","f9cf40a2e69954dd8860d5f9577fc81b17d319052c5dde58675324295af07b55"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":false,"queued":false}');
INSERT INTO "events" VALUES('490975862',1,4,1798279513831,'member_joined','{"member":{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490975862',1,5,1798279513839,'member_joined','{"member":{"id":4,"name":"Fandogh","face":1,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490975862',1,6,1798279513847,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"},{"member":4,"name":"Fandogh","face":1,"bot":"normal"}],"draws":[{"label":"mouse cards","items":["1","3","2"]},{"label":"deck","items":["cat","cat","cheese","cheese","cat","cat","cheese","cheese","cat","cheese","cheese","cat","cheese","cat","cheese","cat"]},{"label":"first informer","items":["0","1","2"]}]}');
INSERT INTO "events" VALUES('490975862',1,7,1798279513851,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,8,1798279513856,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,9,1798279513894,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cat","cheese","cheese","cheese","cheese","cat","cheese","cat","cat","cat","cat","cat","cheese","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('490975862',1,10,1798279513899,'move_made','{"turn":2,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,11,1798279513903,'move_made','{"turn":2,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,12,1798279513914,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('490975862',1,13,1798279513928,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,14,1798279513937,'bots_hurried','{}');
INSERT INTO "events" VALUES('490975862',1,15,1798279513937,'clock_resumed','{}');
INSERT INTO "events" VALUES('490975862',1,16,1798279513940,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,17,1798279513944,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,18,1798279513949,'move_made','{"turn":4,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,19,1798279513954,'move_made','{"turn":4,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,20,1798279513957,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,21,1798279513960,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,22,1798279513963,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,23,1798279513966,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,24,1798279513969,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,25,1798279513972,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,26,1798279513975,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,27,1798279513977,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,28,1798279513980,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,29,1798279513984,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,30,1798279513988,'move_made','{"turn":10,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,31,1798279513992,'move_made','{"turn":10,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,32,1798279513998,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,33,1798279514001,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,34,1798279514004,'move_made','{"turn":12,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,35,1798279514007,'move_made','{"turn":12,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,36,1798279514010,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,37,1798279514012,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cat","cheese","cheese","cat","cat","cheese","cat","cat","cat","cheese","cheese","cheese","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('490975862',1,38,1798279514015,'move_made','{"turn":14,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,39,1798279514018,'move_made','{"turn":14,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,40,1798279514021,'move_made','{"turn":15,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,41,1798279514024,'move_made','{"turn":15,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,42,1798279514030,'move_made','{"turn":16,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,43,1798279514034,'move_made','{"turn":16,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,44,1798279514039,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,45,1798279514042,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,46,1798279514046,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,47,1798279514048,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,48,1798279514051,'move_made','{"turn":19,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,49,1798279514054,'move_made','{"turn":19,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,50,1798279514057,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,51,1798279514060,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,52,1798279514062,'move_made','{"turn":21,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,53,1798279514065,'move_made','{"turn":21,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,54,1798279514068,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,55,1798279514071,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,56,1798279514076,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,57,1798279514080,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,58,1798279514083,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,59,1798279514085,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,60,1798279514089,'move_made','{"turn":25,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,61,1798279514091,'move_made','{"turn":25,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,62,1798279514094,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,63,1798279514096,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,64,1798279514099,'move_made','{"turn":27,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,65,1798279514101,'move_made','{"turn":27,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,66,1798279514104,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',1,67,1798279514107,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('490975862',2,68,1798279514123,'lobby_opened','{"match":2,"seed":"7d889f7a9d08f7332f353eb40c9e9990281e99e72b16ce2e09565d7ffdfef937","gathering":{"game":"cheese-thief","members":[{"id":1,"name":"Sara","face":0,"keys":["5f0f802985d4d0da9c7c5d4281c3f0e1c7e846854eb9529bd5b3375cd3916ac1","acc5df4f4efc1ec9b654b6c0b21880268407a03c5d673316dbe5f9f30c10d476"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"Watcher","face":1,"keys":["d53848d1ac3b41ebf7de69889f9ab02f2b8883230d776e8eea6351214725eb38","f9cf40a2e69954dd8860d5f9577fc81b17d319052c5dde58675324295af07b55"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"Fandogh","face":1,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[1,3,4],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"turn_seconds":0,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"},{"member":4,"name":"Fandogh","face":1,"bot":"normal"}],"result":{"winners":[2],"scores":[0,10,10]}},"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('819453591',1,1,1798279514131,'lobby_opened','{"match":1,"seed":"87c7897fd30a565d1f55edbc2d46073636d8c26236cac3f5a88dd740c0630cc4","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('819453591',1,2,1798279514131,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["9c6222c799574263590cb33e3dba0be12508f87584eebc1741a5e4aad13fb0d6","e26a8f6b8dce6865099d685f3593dc47411a1b0ff0640f574a12e1d9a340b6f6"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('819453591',1,3,1798279514144,'member_joined','{"member":{"id":2,"name":"Ali","face":1,"keys":["f30cb124614c8b61a606f237d383553294adadc23829fcfbf97f550983dc1d58","1d95312de44013394af30a068514d8327bd90ca7cd09ea468d586fdd727b479a"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('819453591',1,4,1798279514160,'member_joined','{"member":{"id":3,"name":"Maryam","face":2,"keys":["25227ad81e9fcad31e7d1037819e74c92bec0b10aa0e6d8ab7963cc848619b86","fb6deef28868e78af7a796692503f2f58524bdc7c45b71357441ce9b651cd176"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('819453591',1,5,1798279514175,'member_joined','{"member":{"id":4,"name":"Nima","face":3,"keys":["5fddc6279647a651b738acd0ee1577ec150c482c36d25cd0dff82ef81e2b3690","4aba048d9e343afcb3675093788239cd680a43791525929da0f5ee0b1fa6232e"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('819453591',1,6,1798279514191,'member_joined','{"member":{"id":5,"name":"Leila","face":4,"keys":["fdb6061df07d91d0636289449768cac9cf7c0f24ea1d10d98977ea0fe8515eee","d495614bc1250d1797898403353fe0f55db0ca78fae233d31763bbcc17825c8d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('819453591',1,7,1798279514207,'member_joined','{"member":{"id":6,"name":"Kian","face":5,"keys":["822b97abb85d677b48bd4e19cbcccab0714cd127a2efb51ca9ff986f11c50ec8","c3d0524374e6f7dd6567b07440522659269bfa9eadb5ed8ffb37feafa4b1e5eb"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('819453591',1,8,1798279514223,'member_joined','{"member":{"id":7,"name":"Shirin","face":6,"keys":["3ce5dc4a56c63fdd9d75d3c000a41eadd54365f827863da88a943286fbe46a5d","1d71eac1f1484b996578322889f5a8a004ab4b63bd5f404a0fff2ee700d43f79"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":false,"queued":true}');
INSERT INTO "events" VALUES('819453591',1,9,1798279514248,'described','{"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000}}');
INSERT INTO "events" VALUES('221783991',1,1,1798279514300,'lobby_opened','{"match":1,"seed":"81e9dab6cf84f12bd3ea308c1c50df0b3dc92bb191cf4faf06d1b63fc63c77f7","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":"819453591","table_number":1}}');
INSERT INTO "events" VALUES('275343991',1,1,1798279514303,'lobby_opened','{"match":1,"seed":"5d2477880dfd5a81df7100b83f77548f7892b3336042ee822ec917343d90d668","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":"819453591","table_number":2}}');
INSERT INTO "events" VALUES('819453591',1,10,1798279514299,'lobby_opened','{"match":1,"seed":"87c7897fd30a565d1f55edbc2d46073636d8c26236cac3f5a88dd740c0630cc4","gathering":{"game":"cheese-thief","members":[{"id":1,"name":"Sara","face":0,"keys":["9c6222c799574263590cb33e3dba0be12508f87584eebc1741a5e4aad13fb0d6","e26a8f6b8dce6865099d685f3593dc47411a1b0ff0640f574a12e1d9a340b6f6"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"Ali","face":1,"keys":["f30cb124614c8b61a606f237d383553294adadc23829fcfbf97f550983dc1d58","1d95312de44013394af30a068514d8327bd90ca7cd09ea468d586fdd727b479a"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["25227ad81e9fcad31e7d1037819e74c92bec0b10aa0e6d8ab7963cc848619b86","fb6deef28868e78af7a796692503f2f58524bdc7c45b71357441ce9b651cd176"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"Nima","face":3,"keys":["5fddc6279647a651b738acd0ee1577ec150c482c36d25cd0dff82ef81e2b3690","4aba048d9e343afcb3675093788239cd680a43791525929da0f5ee0b1fa6232e"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":5,"name":"Leila","face":4,"keys":["fdb6061df07d91d0636289449768cac9cf7c0f24ea1d10d98977ea0fe8515eee","d495614bc1250d1797898403353fe0f55db0ca78fae233d31763bbcc17825c8d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":6,"name":"Kian","face":5,"keys":["822b97abb85d677b48bd4e19cbcccab0714cd127a2efb51ca9ff986f11c50ec8","c3d0524374e6f7dd6567b07440522659269bfa9eadb5ed8ffb37feafa4b1e5eb"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":7,"name":"Shirin","face":6,"keys":["3ce5dc4a56c63fdd9d75d3c000a41eadd54365f827863da88a943286fbe46a5d","1d71eac1f1484b996578322889f5a8a004ab4b63bd5f404a0fff2ee700d43f79"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":8,"host":1,"lineup":[1,2,3,4,5,6],"queue":[7],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('819453591',1,11,1798279514299,'table_changed','{"table":{"code":"221783991","number":1,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[7,4,2,3],"started":0,"started_with":[]}}');
INSERT INTO "events" VALUES('819453591',1,12,1798279514299,'table_changed','{"table":{"code":"275343991","number":2,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[6,1,5],"started":0,"started_with":[]}}');
INSERT INTO "events" VALUES('819453591',1,13,1798279514331,'table_changed','{"table":{"code":"221783991","number":1,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[7,4,2,3],"started":1,"started_with":[{"member":7,"name":"Shirin","face":6,"bot":null},{"member":4,"name":"Nima","face":3,"bot":null},{"member":2,"name":"Ali","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null}]}}');
INSERT INTO "events" VALUES('819453591',1,14,1798279514331,'table_changed','{"table":{"code":"275343991","number":2,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[6,1,5],"started":1,"started_with":[{"member":6,"name":"Kian","face":5,"bot":null},{"member":1,"name":"Sara","face":0,"bot":null},{"member":5,"name":"Leila","face":4,"bot":null}]}}');
INSERT INTO "events" VALUES('221783991',1,2,1798279514338,'configured','{"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"max_seats":6}');
INSERT INTO "events" VALUES('221783991',1,3,1798279514338,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seats":[{"member":7,"name":"Shirin","face":6,"bot":null},{"member":4,"name":"Nima","face":3,"bot":null},{"member":2,"name":"Ali","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null}],"draws":[{"label":"mouse cards","items":["2","4","1","3"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","0","2","3"]}]}');
INSERT INTO "events" VALUES('275343991',1,2,1798279514341,'configured','{"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"max_seats":6}');
INSERT INTO "events" VALUES('275343991',1,3,1798279514341,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seats":[{"member":6,"name":"Kian","face":5,"bot":null},{"member":1,"name":"Sara","face":0,"bot":null},{"member":5,"name":"Leila","face":4,"bot":null}],"draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["1","2","0"]}]}');
INSERT INTO "events" VALUES('221783991',1,4,1798279514386,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,5,1798279514402,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,6,1798279514417,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,7,1798279514449,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('221783991',1,8,1798279514472,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,9,1798279514489,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,10,1798279514504,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,11,1798279514528,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,12,1798279514544,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,13,1798279514559,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,14,1798279514582,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,15,1798279514597,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('221783991',1,16,1798279514612,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,4,1798279514647,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,5,1798279514685,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,6,1798279514701,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,7,1798279514731,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,8,1798279514747,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,9,1798279514763,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,10,1798279514785,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,11,1798279514801,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,12,1798279514824,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('275343991',1,13,1798279514840,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('819453591',1,15,1798279514862,'lineup_changed','{"lineup":[],"queue":[2,3,4,7]}');
INSERT INTO "events" VALUES('819453591',1,16,1798279514862,'table_closed','{"code":"221783991"}');
INSERT INTO "events" VALUES('819453591',1,17,1798279514862,'lineup_changed','{"lineup":[],"queue":[2,3,4,7,1,5,6]}');
INSERT INTO "events" VALUES('819453591',1,18,1798279514862,'table_closed','{"code":"275343991"}');
INSERT INTO "events" VALUES('819453591',1,19,1798279514862,'night_ended','{"at":1798279514862}');
INSERT INTO "events" VALUES('615270891',1,1,1798279514874,'lobby_opened','{"match":1,"seed":"9d866ccfa85163a469c6eeb28d12c886ab4d581da4463b2e4e7f22f9c94333a7","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":"819453591","table_number":1}}');
INSERT INTO "events" VALUES('819453591',1,20,1798279514874,'table_changed','{"table":{"code":"615270891","number":1,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[1,2],"started":0,"started_with":[]}}');
INSERT INTO "events" VALUES('819453591',1,21,1798279514895,'table_changed','{"table":{"code":"615270891","number":1,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[1,2,3],"started":0,"started_with":[]}}');
INSERT INTO "events" VALUES('615270891',1,2,1798279514901,'seats_changed','{}');
INSERT INTO "events" VALUES('819453591',1,22,1798279514913,'announced','{"text":"Dinner!"}');
INSERT INTO "events" VALUES('819453591',1,23,1798279514927,'table_changed','{"table":{"code":"615270891","number":1,"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"lineup":[1,2,3],"started":1,"started_with":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"Ali","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null}]}}');
INSERT INTO "events" VALUES('615270891',1,3,1798279514933,'configured','{"game":"cheese-thief","house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"max_seats":6}');
INSERT INTO "events" VALUES('615270891',1,4,1798279514933,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"Ali","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null}],"draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["0","1","2"]}]}');
INSERT INTO "events" VALUES('615270891',1,5,1798279514984,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('615270891',1,6,1798279514999,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('615270891',1,7,1798279515014,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('615270891',1,8,1798279515098,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('943884721',1,1,1798279515127,'lobby_opened','{"match":1,"seed":"ede2538a17f516ac0301de49d9e6626c2a861cce2b7d097baa52e930f33ef75a","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":null,"former":[],"description":{"title":null,"call":null,"next_night":null},"night_ended_at":null,"tables":[],"tables_opened":0,"parent":null,"table_number":0}}');
INSERT INTO "events" VALUES('943884721',1,2,1798279515127,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["e9748e5ce88232ed365af4344664902653f4bd4d820a1592291e886f88ca4691","3ab7b57ac69c36f1c890a6d07a770efa462b8792d1488936a1e08520efc4d196"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('943884721',1,3,1798279515138,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["e1a2ef9c17399ae85a35cb4f4947d3fa64342e2def51c450ad96e8a1cc1504b9","06f205cb6c8cac1ae4d1167ed9b31b99b7b592076a1cc14c8d53fc6a39d4b2fb"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('943884721',1,4,1798279516368,'room_closed','{}');
CREATE TABLE keys (
	hash VARCHAR(64) NOT NULL, 
	room VARCHAR(9) NOT NULL, 
	PRIMARY KEY (hash, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('b36468e9145b93f7d13014d3f6795d3888c0389b7803a5d064e6bebeb3991ff5','454323261');
INSERT INTO "keys" VALUES('a12a544eb17357105d01df3c21f63ce2be50f20fe45a87a41de4319fa25aec53','454323261');
INSERT INTO "keys" VALUES('fba93cd68462e63cc0029566014af61bf37c50a0fdab23e058004974f2b7977a','454323261');
INSERT INTO "keys" VALUES('32db4205d27759eeaf2d7195eea8f772f707e5cc2bd6c8797f953f1dc5f4487d','454323261');
INSERT INTO "keys" VALUES('86e970c3938256a07ccc340afaa18ae08884df4ad42da3a2fea9a0a2db59d79a','454323261');
INSERT INTO "keys" VALUES('0f0e37a9693036ef0708f7d01155444bc8f167173543b4c22bb9d90c4b72319d','454323261');
INSERT INTO "keys" VALUES('eab42e7159263e96cfe23e117e3999b90801017eb523d211e27deb0975f32b4a','454323261');
INSERT INTO "keys" VALUES('65e9838bf11959040109467eb0c38790b28b2af9dadadc54cf0092ef419c6117','454323261');
INSERT INTO "keys" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','454323261');
INSERT INTO "keys" VALUES('699486d52f8d04d8f5950f1ddabf9894ce328fbc8d3a69fc32bd46dc416fc339','454323261');
INSERT INTO "keys" VALUES('4d0582b73cfc4e1b5cde89cf0a36cde5139db5140c06ceb2c1a83411c3b7395c','110719329');
INSERT INTO "keys" VALUES('ce00877689baf648d2c1214c1aa007e9ca3159ea86d69a66457e9386d1956904','110719329');
INSERT INTO "keys" VALUES('6acddeb5e4dd91da02d4edac6d7202a2580cd92e929a67c1b0f5dcfe25548676','110719329');
INSERT INTO "keys" VALUES('f6b851c8f1bd762f63e0035c63a6fefa6a7d6f2f4312975788416371f9a1a3cc','110719329');
INSERT INTO "keys" VALUES('8e33aede2ac34b6e2288f2e14fd804a0d8d36d8c01db91f25c034a532dc82446','244148288');
INSERT INTO "keys" VALUES('45e52e87d7739351d3ee8726abe73367e7e5bb54eecf55000280fc4e55b1348d','244148288');
INSERT INTO "keys" VALUES('93596c1f8bd05f37ae8d4cbb9f2a2ca0c3f23c76c4e80628540cedeca3435aa7','244148288');
INSERT INTO "keys" VALUES('ec698b634ae720b2de7d3ce55a3600aff16a4fa2067e7cee77404b3481d15528','244148288');
INSERT INTO "keys" VALUES('5f0f802985d4d0da9c7c5d4281c3f0e1c7e846854eb9529bd5b3375cd3916ac1','490975862');
INSERT INTO "keys" VALUES('acc5df4f4efc1ec9b654b6c0b21880268407a03c5d673316dbe5f9f30c10d476','490975862');
INSERT INTO "keys" VALUES('d53848d1ac3b41ebf7de69889f9ab02f2b8883230d776e8eea6351214725eb38','490975862');
INSERT INTO "keys" VALUES('f9cf40a2e69954dd8860d5f9577fc81b17d319052c5dde58675324295af07b55','490975862');
INSERT INTO "keys" VALUES('9c6222c799574263590cb33e3dba0be12508f87584eebc1741a5e4aad13fb0d6','819453591');
INSERT INTO "keys" VALUES('e26a8f6b8dce6865099d685f3593dc47411a1b0ff0640f574a12e1d9a340b6f6','819453591');
INSERT INTO "keys" VALUES('f30cb124614c8b61a606f237d383553294adadc23829fcfbf97f550983dc1d58','819453591');
INSERT INTO "keys" VALUES('1d95312de44013394af30a068514d8327bd90ca7cd09ea468d586fdd727b479a','819453591');
INSERT INTO "keys" VALUES('25227ad81e9fcad31e7d1037819e74c92bec0b10aa0e6d8ab7963cc848619b86','819453591');
INSERT INTO "keys" VALUES('fb6deef28868e78af7a796692503f2f58524bdc7c45b71357441ce9b651cd176','819453591');
INSERT INTO "keys" VALUES('5fddc6279647a651b738acd0ee1577ec150c482c36d25cd0dff82ef81e2b3690','819453591');
INSERT INTO "keys" VALUES('4aba048d9e343afcb3675093788239cd680a43791525929da0f5ee0b1fa6232e','819453591');
INSERT INTO "keys" VALUES('fdb6061df07d91d0636289449768cac9cf7c0f24ea1d10d98977ea0fe8515eee','819453591');
INSERT INTO "keys" VALUES('d495614bc1250d1797898403353fe0f55db0ca78fae233d31763bbcc17825c8d','819453591');
INSERT INTO "keys" VALUES('822b97abb85d677b48bd4e19cbcccab0714cd127a2efb51ca9ff986f11c50ec8','819453591');
INSERT INTO "keys" VALUES('c3d0524374e6f7dd6567b07440522659269bfa9eadb5ed8ffb37feafa4b1e5eb','819453591');
INSERT INTO "keys" VALUES('3ce5dc4a56c63fdd9d75d3c000a41eadd54365f827863da88a943286fbe46a5d','819453591');
INSERT INTO "keys" VALUES('1d71eac1f1484b996578322889f5a8a004ab4b63bd5f404a0fff2ee700d43f79','819453591');
INSERT INTO "keys" VALUES('e9748e5ce88232ed365af4344664902653f4bd4d820a1592291e886f88ca4691','943884721');
INSERT INTO "keys" VALUES('3ab7b57ac69c36f1c890a6d07a770efa462b8792d1488936a1e08520efc4d196','943884721');
INSERT INTO "keys" VALUES('e1a2ef9c17399ae85a35cb4f4947d3fa64342e2def51c450ad96e8a1cc1504b9','943884721');
INSERT INTO "keys" VALUES('06f205cb6c8cac1ae4d1167ed9b31b99b7b592076a1cc14c8d53fc6a39d4b2fb','943884721');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('454323261','b36468e9145b93f7d13014d3f6795d3888c0389b7803a5d064e6bebeb3991ff5','2f306e8eec01a543',1798279503701);
INSERT INTO "presence" VALUES('454323261','fba93cd68462e63cc0029566014af61bf37c50a0fdab23e058004974f2b7977a','2f306e8eec01a543',1798279503720);
INSERT INTO "presence" VALUES('454323261','86e970c3938256a07ccc340afaa18ae08884df4ad42da3a2fea9a0a2db59d79a','2f306e8eec01a543',1798279503732);
INSERT INTO "presence" VALUES('454323261','eab42e7159263e96cfe23e117e3999b90801017eb523d211e27deb0975f32b4a','2f306e8eec01a543',1798279503742);
INSERT INTO "presence" VALUES('454323261','a12a544eb17357105d01df3c21f63ce2be50f20fe45a87a41de4319fa25aec53','2f306e8eec01a543',1798279505669);
INSERT INTO "presence" VALUES('454323261','32db4205d27759eeaf2d7195eea8f772f707e5cc2bd6c8797f953f1dc5f4487d','2f306e8eec01a543',1798279505652);
INSERT INTO "presence" VALUES('454323261','0f0e37a9693036ef0708f7d01155444bc8f167173543b4c22bb9d90c4b72319d','2f306e8eec01a543',1798279503788);
INSERT INTO "presence" VALUES('454323261','65e9838bf11959040109467eb0c38790b28b2af9dadadc54cf0092ef419c6117','2f306e8eec01a543',1798279505694);
INSERT INTO "presence" VALUES('454323261','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','2f306e8eec01a543',1798279505647);
INSERT INTO "presence" VALUES('454323261','699486d52f8d04d8f5950f1ddabf9894ce328fbc8d3a69fc32bd46dc416fc339','2f306e8eec01a543',1798279505681);
INSERT INTO "presence" VALUES('110719329','4d0582b73cfc4e1b5cde89cf0a36cde5139db5140c06ceb2c1a83411c3b7395c','2f306e8eec01a543',1798279505844);
INSERT INTO "presence" VALUES('110719329','6acddeb5e4dd91da02d4edac6d7202a2580cd92e929a67c1b0f5dcfe25548676','2f306e8eec01a543',1798279505854);
INSERT INTO "presence" VALUES('110719329','ce00877689baf648d2c1214c1aa007e9ca3159ea86d69a66457e9386d1956904','2f306e8eec01a543',1798279505858);
INSERT INTO "presence" VALUES('110719329','ce00877689baf648d2c1214c1aa007e9ca3159ea86d69a66457e9386d1956904','06db2f6c7c325c1a',1798279516718);
INSERT INTO "presence" VALUES('244148288','8e33aede2ac34b6e2288f2e14fd804a0d8d36d8c01db91f25c034a532dc82446','06db2f6c7c325c1a',1798279513797);
INSERT INTO "presence" VALUES('244148288','93596c1f8bd05f37ae8d4cbb9f2a2ca0c3f23c76c4e80628540cedeca3435aa7','06db2f6c7c325c1a',1798279513806);
INSERT INTO "presence" VALUES('490975862','5f0f802985d4d0da9c7c5d4281c3f0e1c7e846854eb9529bd5b3375cd3916ac1','06db2f6c7c325c1a',1798279513816);
INSERT INTO "presence" VALUES('490975862','d53848d1ac3b41ebf7de69889f9ab02f2b8883230d776e8eea6351214725eb38','06db2f6c7c325c1a',1798279513825);
INSERT INTO "presence" VALUES('490975862','acc5df4f4efc1ec9b654b6c0b21880268407a03c5d673316dbe5f9f30c10d476','06db2f6c7c325c1a',1798279516759);
INSERT INTO "presence" VALUES('490975862','f9cf40a2e69954dd8860d5f9577fc81b17d319052c5dde58675324295af07b55','06db2f6c7c325c1a',1798279516765);
INSERT INTO "presence" VALUES('819453591','9c6222c799574263590cb33e3dba0be12508f87584eebc1741a5e4aad13fb0d6','06db2f6c7c325c1a',1798279514135);
INSERT INTO "presence" VALUES('819453591','f30cb124614c8b61a606f237d383553294adadc23829fcfbf97f550983dc1d58','06db2f6c7c325c1a',1798279514147);
INSERT INTO "presence" VALUES('819453591','25227ad81e9fcad31e7d1037819e74c92bec0b10aa0e6d8ab7963cc848619b86','06db2f6c7c325c1a',1798279514163);
INSERT INTO "presence" VALUES('819453591','5fddc6279647a651b738acd0ee1577ec150c482c36d25cd0dff82ef81e2b3690','06db2f6c7c325c1a',1798279514179);
INSERT INTO "presence" VALUES('819453591','fdb6061df07d91d0636289449768cac9cf7c0f24ea1d10d98977ea0fe8515eee','06db2f6c7c325c1a',1798279514195);
INSERT INTO "presence" VALUES('819453591','822b97abb85d677b48bd4e19cbcccab0714cd127a2efb51ca9ff986f11c50ec8','06db2f6c7c325c1a',1798279514211);
INSERT INTO "presence" VALUES('819453591','3ce5dc4a56c63fdd9d75d3c000a41eadd54365f827863da88a943286fbe46a5d','06db2f6c7c325c1a',1798279514227);
INSERT INTO "presence" VALUES('819453591','e26a8f6b8dce6865099d685f3593dc47411a1b0ff0640f574a12e1d9a340b6f6','06db2f6c7c325c1a',1798279516796);
INSERT INTO "presence" VALUES('819453591','1d95312de44013394af30a068514d8327bd90ca7cd09ea468d586fdd727b479a','06db2f6c7c325c1a',1798279516804);
INSERT INTO "presence" VALUES('819453591','fb6deef28868e78af7a796692503f2f58524bdc7c45b71357441ce9b651cd176','06db2f6c7c325c1a',1798279516811);
INSERT INTO "presence" VALUES('819453591','4aba048d9e343afcb3675093788239cd680a43791525929da0f5ee0b1fa6232e','06db2f6c7c325c1a',1798279516819);
INSERT INTO "presence" VALUES('819453591','d495614bc1250d1797898403353fe0f55db0ca78fae233d31763bbcc17825c8d','06db2f6c7c325c1a',1798279516826);
INSERT INTO "presence" VALUES('819453591','c3d0524374e6f7dd6567b07440522659269bfa9eadb5ed8ffb37feafa4b1e5eb','06db2f6c7c325c1a',1798279516834);
INSERT INTO "presence" VALUES('819453591','1d71eac1f1484b996578322889f5a8a004ab4b63bd5f404a0fff2ee700d43f79','06db2f6c7c325c1a',1798279516841);
INSERT INTO "presence" VALUES('943884721','e9748e5ce88232ed365af4344664902653f4bd4d820a1592291e886f88ca4691','06db2f6c7c325c1a',1798279515132);
INSERT INTO "presence" VALUES('943884721','e1a2ef9c17399ae85a35cb4f4947d3fa64342e2def51c450ad96e8a1cc1504b9','06db2f6c7c325c1a',1798279515141);
INSERT INTO "presence" VALUES('454323261','a12a544eb17357105d01df3c21f63ce2be50f20fe45a87a41de4319fa25aec53','06db2f6c7c325c1a',1798279516666);
INSERT INTO "presence" VALUES('454323261','32db4205d27759eeaf2d7195eea8f772f707e5cc2bd6c8797f953f1dc5f4487d','06db2f6c7c325c1a',1798279516673);
INSERT INTO "presence" VALUES('454323261','699486d52f8d04d8f5950f1ddabf9894ce328fbc8d3a69fc32bd46dc416fc339','06db2f6c7c325c1a',1798279516679);
INSERT INTO "presence" VALUES('454323261','65e9838bf11959040109467eb0c38790b28b2af9dadadc54cf0092ef419c6117','06db2f6c7c325c1a',1798279516685);
INSERT INTO "presence" VALUES('244148288','45e52e87d7739351d3ee8726abe73367e7e5bb54eecf55000280fc4e55b1348d','06db2f6c7c325c1a',1798279516741);
INSERT INTO "presence" VALUES('244148288','ec698b634ae720b2de7d3ce55a3600aff16a4fa2067e7cee77404b3481d15528','06db2f6c7c325c1a',1798279516747);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('2f306e8eec01a543',1798279509053);
INSERT INTO "processes" VALUES('06db2f6c7c325c1a',1798279516897);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	outage_ended_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798279513690,1798279513690);
CREATE TABLE results (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	party VARCHAR(9) NOT NULL, 
	finished_at BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "results" VALUES('454323261',1,'454323261',1798279504152,'{"room":"454323261","match":1,"game":"cheese-thief","finished_at":1798279504152,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"result":{"winners":[1],"scores":[0,0,0,0]},"awards":[{"kind":"liar","seats":[1,2],"count":2},{"kind":"trusting","seats":[0,1,2],"count":2},{"kind":"detective","seats":[3],"count":2},{"kind":"unlucky","seats":[2,3],"count":3}]}');
INSERT INTO "results" VALUES('454323261',2,'454323261',1798279504514,'{"room":"454323261","match":2,"game":"lady-and-tiger","finished_at":1798279504514,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"result":{"winners":[0],"scores":[1,-2]},"awards":[{"kind":"sly","seats":[0],"count":4},{"kind":"exposed","seats":[1],"count":3}]}');
INSERT INTO "results" VALUES('490975862',1,'490975862',1798279514107,'{"room":"490975862","match":1,"game":"cheese-thief","finished_at":1798279514107,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"},{"member":4,"name":"Fandogh","face":1,"bot":"normal"}],"result":{"winners":[2],"scores":[0,10,10]},"awards":[{"kind":"unlucky","seats":[0],"count":2}]}');
INSERT INTO "results" VALUES('221783991',1,'819453591',1798279514612,'{"room":"221783991","match":1,"game":"cheese-thief","finished_at":1798279514612,"seats":[{"member":7,"name":"Shirin","face":6,"bot":null},{"member":4,"name":"Nima","face":3,"bot":null},{"member":2,"name":"Ali","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null}],"result":{"winners":[2],"scores":[2,1,2,2]},"awards":[{"kind":"unlucky","seats":[3],"count":2}]}');
INSERT INTO "results" VALUES('275343991',1,'819453591',1798279514840,'{"room":"275343991","match":1,"game":"cheese-thief","finished_at":1798279514840,"seats":[{"member":6,"name":"Kian","face":5,"bot":null},{"member":1,"name":"Sara","face":0,"bot":null},{"member":5,"name":"Leila","face":4,"bot":null}],"result":{"winners":[0],"scores":[0,0,0]},"awards":[{"kind":"unlucky","seats":[1,2],"count":2}]}');
CREATE TABLE rooms (
	code VARCHAR(9) NOT NULL, 
	seq INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, parent VARCHAR(9), 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('454323261',69,3,1798279503692,1798279505811,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('110719329',15,1,1798279505839,1798279513785,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('244148288',3,1,1798279513792,1798279513804,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('490975862',68,2,1798279513811,1798279514123,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('819453591',23,1,1798279514131,1798279514927,NULL,NULL,NULL);
INSERT INTO "rooms" VALUES('221783991',16,1,1798279514300,1798279514612,NULL,NULL,'819453591');
INSERT INTO "rooms" VALUES('275343991',13,1,1798279514303,1798279514840,NULL,NULL,'819453591');
INSERT INTO "rooms" VALUES('615270891',8,1,1798279514874,1798279515098,NULL,NULL,'819453591');
INSERT INTO "rooms" VALUES('943884721',4,1,1798279515127,1798279516368,NULL,NULL,NULL);
CREATE TABLE slips (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	turn INTEGER NOT NULL, 
	member INTEGER NOT NULL, 
	value VARCHAR(32) NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (room, "match", kind, turn, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "slips" VALUES('615270891',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('615270891',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('615270891',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('615270891',1,'cheer',1,5,'laugh',4);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('454323261',6,0);
INSERT INTO "stirs" VALUES('110719329',3,0);
INSERT INTO "stirs" VALUES('244148288',2,0);
INSERT INTO "stirs" VALUES('490975862',3,0);
INSERT INTO "stirs" VALUES('819453591',3,0);
INSERT INTO "stirs" VALUES('615270891',2,4);
INSERT INTO "stirs" VALUES('943884721',1,0);
CREATE TABLE totals (
	room VARCHAR(9) NOT NULL, 
	until BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX ix_keys_room ON keys (room);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_rooms_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_rooms_parent ON rooms (parent) WHERE parent IS NOT NULL;
CREATE INDEX ix_results_party ON results (party, finished_at, room, "match");
COMMIT;
