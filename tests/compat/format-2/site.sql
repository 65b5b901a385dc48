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
INSERT INTO "chat" VALUES('168680446','table',2,1798276577926,2,'علی',1,'یه دست دیگه!',NULL,NULL);
INSERT INTO "chat" VALUES('168680446','table',3,1798276577938,3,'Maryam',2,NULL,'liar',NULL);
INSERT INTO "chat" VALUES('352271428','spectators',2,1798276586384,2,'Watcher',1,'kept from the players',NULL,'1 3 4');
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
INSERT INTO "events" VALUES('168680446',1,1,1798276577268,'lobby_opened','{"match":1,"seed":"9cfa3424c966fc3a0436cef5f0d14e58379751f97d4a018033642ae1c7f648b9","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":null,"former":[]}}');
INSERT INTO "events" VALUES('168680446',1,2,1798276577268,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["449bf2a4ed4b3794655f2609b78cba5cc2d5aa406e2f1e6b294a4f67c074a0a0","313c3c089214eadded489bc455a797a19addef54126251684e97beaddab1bf2e"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('168680446',1,3,1798276577285,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["f3afe7682475061aab5336b684514c65d5a83db289beb6774d6aac2a6981f138","6df7d0f7fd672f5f2952101038195234242a4deeddf99d8b331666ae1d1ca89e"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('168680446',1,4,1798276577295,'member_joined','{"member":{"id":3,"name":"Maryam","face":2,"keys":["072cdb5b3250b50cfc1407e53255ab2b3c2f4946e497cdc995150c154e5e147c","e93b113c628290128b1c00c17e3c915cbd0851b3cfcdb7a23b430c64ef69564d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('168680446',1,5,1798276577303,'member_joined','{"member":{"id":4,"name":"نیما","face":3,"keys":["b2ef6f44463934043361a921887bf0c1ace1cbe224c19e11025b3cd80a8252f5","6b8d47ad2874436f0f58a75a1d4da3d87b8309f5fcd9f0a18dfc92fd3985314c"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('168680446',1,6,1798276577315,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"draws":[{"label":"mouse cards","items":["4","2","3","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["2","1","3","0"]}]}');
INSERT INTO "events" VALUES('168680446',1,7,1798276577343,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,8,1798276577353,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,9,1798276577367,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,10,1798276577378,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,11,1798276577409,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cheese","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('168680446',1,12,1798276577425,'move_made','{"turn":3,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,13,1798276577441,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,14,1798276577451,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,15,1798276577462,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,16,1798276577472,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cat","cat","cat","cat","cheese","cheese","cheese","cat","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('168680446',1,17,1798276577485,'move_made','{"turn":5,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,18,1798276577498,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,19,1798276577507,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,20,1798276577517,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 3","items":["cat","cat","cheese","cheese","cat","cheese","cat","cheese","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('168680446',1,21,1798276577530,'move_made','{"turn":7,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,22,1798276577544,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,23,1798276577555,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,24,1798276577564,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,25,1798276577577,'move_made','{"turn":9,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,26,1798276577590,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',1,27,1798276577600,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,28,1798276577611,'lobby_opened','{"match":2,"seed":"9eb26f23d8612785e7e703a937b1d3137bcd856a62ebfef7294168f68c5e76c0","gathering":{"game":"cheese-thief","members":[{"id":1,"name":"Sara","face":0,"keys":["449bf2a4ed4b3794655f2609b78cba5cc2d5aa406e2f1e6b294a4f67c074a0a0","313c3c089214eadded489bc455a797a19addef54126251684e97beaddab1bf2e"],"bot":null,"tally":{"played":1,"won":1,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"علی","face":1,"keys":["f3afe7682475061aab5336b684514c65d5a83db289beb6774d6aac2a6981f138","6df7d0f7fd672f5f2952101038195234242a4deeddf99d8b331666ae1d1ca89e"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["072cdb5b3250b50cfc1407e53255ab2b3c2f4946e497cdc995150c154e5e147c","e93b113c628290128b1c00c17e3c915cbd0851b3cfcdb7a23b430c64ef69564d"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"نیما","face":3,"keys":["b2ef6f44463934043361a921887bf0c1ace1cbe224c19e11025b3cd80a8252f5","6b8d47ad2874436f0f58a75a1d4da3d87b8309f5fcd9f0a18dfc92fd3985314c"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[1,2,3,4],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"result":{"winners":[0],"scores":[0,0,0,0]}},"former":[]}}');
INSERT INTO "events" VALUES('168680446',2,29,1798276577611,'configured','{"game":"lady-and-tiger","house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"max_seats":2}');
INSERT INTO "events" VALUES('168680446',2,30,1798276577618,'options_changed','{"options":{"locked":false,"spectators":true,"winner_stays":true}}');
INSERT INTO "events" VALUES('168680446',2,31,1798276577624,'match_started','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"draws":[{"label":"doubled colours","items":["green","red","blue","yellow"]},{"label":"action cards","items":["red","green","green","blue","red","yellow"]},{"label":"goal cards","items":["green","yellow","blue","red"]},{"label":"first player","items":["0","1"]}]}');
INSERT INTO "events" VALUES('168680446',2,32,1798276577638,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,33,1798276577648,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,34,1798276577671,'move_made','{"turn":3,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,35,1798276577685,'move_made','{"turn":4,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,36,1798276577700,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,37,1798276577714,'move_made','{"turn":6,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,38,1798276577732,'move_made','{"turn":7,"seat":0,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,39,1798276577748,'move_made','{"turn":8,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,40,1798276577764,'move_made','{"turn":9,"seat":0,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,41,1798276577782,'move_made','{"turn":10,"seat":1,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,42,1798276577800,'move_made','{"turn":11,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,43,1798276577817,'move_made','{"turn":12,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,44,1798276577832,'move_made','{"turn":13,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,45,1798276577848,'move_made','{"turn":14,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,46,1798276577865,'move_made','{"turn":15,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',2,47,1798276577883,'move_made','{"turn":16,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,48,1798276577896,'lobby_opened','{"match":3,"seed":"9fa4c399fc92c0d616815f21bee691a2f313d53e75be4a0bfb05f0dbe429fb11","gathering":{"game":"lady-and-tiger","members":[{"id":1,"name":"Sara","face":0,"keys":["449bf2a4ed4b3794655f2609b78cba5cc2d5aa406e2f1e6b294a4f67c074a0a0","313c3c089214eadded489bc455a797a19addef54126251684e97beaddab1bf2e"],"bot":null,"tally":{"played":2,"won":1,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"علی","face":1,"keys":["f3afe7682475061aab5336b684514c65d5a83db289beb6774d6aac2a6981f138","6df7d0f7fd672f5f2952101038195234242a4deeddf99d8b331666ae1d1ca89e"],"bot":null,"tally":{"played":2,"won":1,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["072cdb5b3250b50cfc1407e53255ab2b3c2f4946e497cdc995150c154e5e147c","e93b113c628290128b1c00c17e3c915cbd0851b3cfcdb7a23b430c64ef69564d"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"نیما","face":3,"keys":["b2ef6f44463934043361a921887bf0c1ace1cbe224c19e11025b3cd80a8252f5","6b8d47ad2874436f0f58a75a1d4da3d87b8309f5fcd9f0a18dfc92fd3985314c"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[2,3],"queue":[4,1],"options":{"locked":false,"spectators":true,"winner_stays":true},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"turn_seconds":0,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"result":{"winners":[1],"scores":[-3,-2]}},"former":[]}}');
INSERT INTO "events" VALUES('168680446',3,49,1798276577896,'configured','{"game":"cheese-thief","house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"max_seats":6}');
INSERT INTO "events" VALUES('168680446',3,50,1798276577896,'lineup_changed','{"lineup":[2,3,4,1],"queue":[]}');
INSERT INTO "events" VALUES('168680446',3,51,1798276577948,'mute_changed','{"member":4,"muted":true}');
INSERT INTO "events" VALUES('168680446',3,52,1798276577961,'host_changed','{"member":2}');
INSERT INTO "events" VALUES('168680446',3,53,1798276577968,'profile_changed','{"member":4,"name":"نیما","face":6}');
INSERT INTO "events" VALUES('168680446',3,54,1798276577975,'profile_changed','{"member":2,"name":"علی‌رضا","face":1}');
INSERT INTO "events" VALUES('168680446',3,55,1798276577985,'seat_claimed','{"member":1,"keys":["8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2","4d407e08ef02bebd3d9d8dfd8fe9dcffcca2504cf69544e32cef2729b2c2c8b8"]}');
INSERT INTO "events" VALUES('168680446',3,56,1798276577999,'claim_refused','{"claim":55}');
INSERT INTO "events" VALUES('168680446',3,57,1798276578010,'pass_issued','{"member":3,"seat_pass":{"key":"2f5cc879afee400a8a19e4375529e366e60f881bd88bf28d7acf0e871e70757e","expires_at":1798277178010,"from_host":false}}');
INSERT INTO "events" VALUES('168680446',3,58,1798276578533,'seat_moved','{"member":3,"keys":["577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d","2633ca5bcc3e89a5b58ae526afeca070adf2854392a42a22db213a3409d29271"],"approved_by":null}');
INSERT INTO "events" VALUES('168680446',3,59,1798276578550,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":2,"name":"علی‌رضا","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":6,"bot":null},{"member":1,"name":"Sara","face":0,"bot":null}],"draws":[{"label":"mouse cards","items":["3","2","1","4"]},{"label":"deck","items":["cat","cat","cat","cheese","cat","cat","cheese","cheese","cat","cheese","cheese","cheese","cheese","cat"]},{"label":"first informer","items":["3","0","1","2"]}]}');
INSERT INTO "events" VALUES('168680446',3,60,1798276578570,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,61,1798276578583,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,62,1798276578596,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,63,1798276578609,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,64,1798276578628,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cheese","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('168680446',3,65,1798276578647,'move_made','{"turn":3,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,66,1798276578672,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('168680446',3,67,1798276578684,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('312289475',1,1,1798276578708,'lobby_opened','{"match":1,"seed":"d76b443d7f4b57d71a9d0a1fb46dda97c223685c89568c2a7a6c744357a96993","gathering":{"game":"lady-and-tiger","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"turn_seconds":3,"previous":null,"former":[]}}');
INSERT INTO "events" VALUES('312289475',1,2,1798276578708,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["fed312a6635ebcf590a96c71f44ef531cc5a00a5b23a7201932b4682755b4741","262dfbeddd651942e4ae0d9066fa751d904bde783728a3acf07e0cc7e2927077"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('312289475',1,3,1798276578718,'member_joined','{"member":{"id":2,"name":"Gone","face":1,"keys":["8ac1b527a7166d62edc50954a5d44f2fc5e9198a30225083c4a9d17c6818c047","2a516b86f519a32bff1f4b34b88360fa2885b9ddd271f589bac1efe74e699767"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":false,"queued":false}');
INSERT INTO "events" VALUES('312289475',1,4,1798276578725,'member_left','{"member":2,"removed":true}');
INSERT INTO "events" VALUES('312289475',1,5,1798276578731,'member_joined','{"member":{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('312289475',1,6,1798276578737,'match_started','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"}],"draws":[{"label":"doubled colours","items":["green","red","blue","yellow"]},{"label":"action cards","items":["yellow","green","red","green","red","blue"]},{"label":"goal cards","items":["yellow","blue","green","red"]},{"label":"first player","items":["0","1"]}]}');
INSERT INTO "events" VALUES('312289475',1,7,1798276582073,'move_made','{"turn":1,"seat":0,"move":"place 1 blue","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('312289475',1,8,1798276582078,'move_made','{"turn":2,"seat":1,"move":"place 2 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('312289475',1,9,1798276586217,'clock_restarted','{}');
INSERT INTO "events" VALUES('312289475',1,10,1798276586274,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('312289475',1,11,1798276586283,'clock_resumed','{}');
INSERT INTO "events" VALUES('312289475',1,12,1798276586293,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('312289475',1,13,1798276586302,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('312289475',1,14,1798276586311,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('597344703',1,1,1798276586319,'lobby_opened','{"match":1,"seed":"b8f57753e7c1248276737f44fa5fef8955bae66caa39b3615770544711e0cc4f","gathering":{"game":"lady-and-tiger","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"turn_seconds":0,"previous":null,"former":[]}}');
INSERT INTO "events" VALUES('597344703',1,2,1798276586319,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["bea6a1fa64cda447b4380498feaf772171e063138e8c04c13dc6048c04a95b30","ecaf2147a08733fc229753adf1853ce34dd94e8c72af835a2b6514d4cb00ef19"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('597344703',1,3,1798276586333,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["01d61c4542ae4ca08ddf6b2c7cb15aef73e1ed5066857dd207ee326f62327b9d","647b07e5b065f8e983e1834c1fe3712543d2f4814bb1e14249b497c73562e02f"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('352271428',1,1,1798276586343,'lobby_opened','{"match":1,"seed":"9594d7ee1c158f8fcd1c3b5541baab4fb43344e9307e2f2f4806b8a55fded9a0","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"turn_seconds":0,"previous":null,"former":[]}}');
INSERT INTO "events" VALUES('352271428',1,2,1798276586343,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["14e435d87049feb776ddc9a4f185c6096f70b03b0b89acc1126acd121e9fc913","da0ce1d56cc7592c3927e59541363cda19e577d7633c7b551737b191b287d43d"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('352271428',1,3,1798276586350,'member_joined','{"member":{"id":2,"name":"Watcher","face":1,"keys":["cdfb6c2df44ede6d1826ff5d42607960e5173ef3522252ac38a1939b21e42797","5de95572af2b71562999441a8cbbb4696814870d114fb9f32786bb5645f1e3d3"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":false,"queued":false}');
INSERT INTO "events" VALUES('352271428',1,4,1798276586358,'member_joined','{"member":{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('352271428',1,5,1798276586364,'member_joined','{"member":{"id":4,"name":"Fandogh","face":1,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('352271428',1,6,1798276586371,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"},{"member":4,"name":"Fandogh","face":1,"bot":"normal"}],"draws":[{"label":"mouse cards","items":["2","3","1"]},{"label":"deck","items":["cheese","cheese","cheese","cat","cat","cat","cheese","cheese","cat","cheese","cat","cheese","cat","cheese","cat","cat"]},{"label":"first informer","items":["2","0","1"]}]}');
INSERT INTO "events" VALUES('352271428',1,7,1798276586375,'move_made','{"turn":1,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,8,1798276586383,'move_made','{"turn":1,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,9,1798276586404,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,10,1798276586407,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,11,1798276586409,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,12,1798276586418,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,13,1798276586421,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,14,1798276586423,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,15,1798276586434,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,16,1798276586437,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,17,1798276586438,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,18,1798276586448,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 4","items":["cheese","cat","cat","cat","cheese","cat","cat","cheese","cheese","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('352271428',1,19,1798276586451,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,20,1798276586454,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,21,1798276586461,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('352271428',1,22,1798276586469,'move_made','{"turn":5,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,23,1798276586475,'bots_hurried','{}');
INSERT INTO "events" VALUES('352271428',1,24,1798276586475,'clock_resumed','{}');
INSERT INTO "events" VALUES('352271428',1,25,1798276586478,'move_made','{"turn":6,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,26,1798276586483,'move_made','{"turn":6,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,27,1798276586494,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,28,1798276586497,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,29,1798276586500,'move_made','{"turn":8,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,30,1798276586504,'move_made','{"turn":8,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,31,1798276586506,'move_made','{"turn":9,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,32,1798276586508,'move_made','{"turn":9,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,33,1798276586511,'move_made','{"turn":10,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,34,1798276586512,'move_made','{"turn":10,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,35,1798276586514,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,36,1798276586516,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,37,1798276586518,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,38,1798276586519,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,39,1798276586521,'move_made','{"turn":13,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,40,1798276586523,'move_made','{"turn":13,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,41,1798276586525,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,42,1798276586526,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,43,1798276586529,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,44,1798276586530,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,45,1798276586532,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,46,1798276586536,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cheese","cheese","cheese","cheese","cat","cheese","cat","cat","cat","cat","cat","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('352271428',1,47,1798276586539,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,48,1798276586544,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,49,1798276586546,'move_made','{"turn":18,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,50,1798276586548,'move_made','{"turn":18,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,51,1798276586550,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,52,1798276586552,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,53,1798276586554,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,54,1798276586555,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,55,1798276586557,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,56,1798276586559,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,57,1798276586561,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,58,1798276586563,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,59,1798276586565,'move_made','{"turn":23,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,60,1798276586566,'move_made','{"turn":23,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,61,1798276586568,'move_made','{"turn":24,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,62,1798276586570,'move_made','{"turn":24,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,63,1798276586571,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,64,1798276586574,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,65,1798276586577,'move_made','{"turn":26,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,66,1798276586580,'move_made','{"turn":26,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,67,1798276586585,'move_made','{"turn":27,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,68,1798276586588,'move_made','{"turn":27,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,69,1798276586590,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,70,1798276586592,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,71,1798276586594,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,72,1798276586596,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,73,1798276586598,'move_made','{"turn":30,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,74,1798276586599,'move_made','{"turn":30,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,75,1798276586601,'move_made','{"turn":31,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',1,76,1798276586603,'move_made','{"turn":31,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('352271428',2,77,1798276586622,'lobby_opened','{"match":2,"seed":"4cc25d43b76af5f838f19342faa4e289affb5cb981bb6e5070ad86d7ae3c39b0","gathering":{"game":"cheese-thief","members":[{"id":1,"name":"Sara","face":0,"keys":["14e435d87049feb776ddc9a4f185c6096f70b03b0b89acc1126acd121e9fc913","da0ce1d56cc7592c3927e59541363cda19e577d7633c7b551737b191b287d43d"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"Watcher","face":1,"keys":["cdfb6c2df44ede6d1826ff5d42607960e5173ef3522252ac38a1939b21e42797","5de95572af2b71562999441a8cbbb4696814870d114fb9f32786bb5645f1e3d3"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"Fandogh","face":1,"keys":[],"bot":"normal","tally":{"played":1,"won":1,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[1,3,4],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"turn_seconds":0,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"},{"member":4,"name":"Fandogh","face":1,"bot":"normal"}],"result":{"winners":[2],"scores":[0,10,10]}},"former":[]}}');
INSERT INTO "events" VALUES('852069311',1,1,1798276586627,'lobby_opened','{"match":1,"seed":"66d99f87b6eee42bbd179fa0cc071ea27d73206ab8eb72d7cfe3df08ed2f32a5","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":null,"former":[]}}');
INSERT INTO "events" VALUES('852069311',1,2,1798276586627,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["ebfd050c7f2b690baed85963b5e51960447078066eb71a72a7cf345527e3d933","e6f33c9e3068af306e4b003df929dd1f054fef97005fd8b5bae87dcee7ba934b"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('852069311',1,3,1798276586635,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["bfb3965b8f41965a0cb376ba59bf2250a0c01c9440392bb849252fcf4d952fab","d2aa9d4cd2917ff8d52ece612a55216cf0379154a8a3591a91e2b71d867fe2b1"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('852069311',1,4,1798276587963,'room_closed','{}');
CREATE TABLE keys (
	hash VARCHAR(64) NOT NULL, 
	room VARCHAR(9) NOT NULL, 
	PRIMARY KEY (hash, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('449bf2a4ed4b3794655f2609b78cba5cc2d5aa406e2f1e6b294a4f67c074a0a0','168680446');
INSERT INTO "keys" VALUES('313c3c089214eadded489bc455a797a19addef54126251684e97beaddab1bf2e','168680446');
INSERT INTO "keys" VALUES('f3afe7682475061aab5336b684514c65d5a83db289beb6774d6aac2a6981f138','168680446');
INSERT INTO "keys" VALUES('6df7d0f7fd672f5f2952101038195234242a4deeddf99d8b331666ae1d1ca89e','168680446');
INSERT INTO "keys" VALUES('072cdb5b3250b50cfc1407e53255ab2b3c2f4946e497cdc995150c154e5e147c','168680446');
INSERT INTO "keys" VALUES('e93b113c628290128b1c00c17e3c915cbd0851b3cfcdb7a23b430c64ef69564d','168680446');
INSERT INTO "keys" VALUES('b2ef6f44463934043361a921887bf0c1ace1cbe224c19e11025b3cd80a8252f5','168680446');
INSERT INTO "keys" VALUES('6b8d47ad2874436f0f58a75a1d4da3d87b8309f5fcd9f0a18dfc92fd3985314c','168680446');
INSERT INTO "keys" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','168680446');
INSERT INTO "keys" VALUES('2633ca5bcc3e89a5b58ae526afeca070adf2854392a42a22db213a3409d29271','168680446');
INSERT INTO "keys" VALUES('fed312a6635ebcf590a96c71f44ef531cc5a00a5b23a7201932b4682755b4741','312289475');
INSERT INTO "keys" VALUES('262dfbeddd651942e4ae0d9066fa751d904bde783728a3acf07e0cc7e2927077','312289475');
INSERT INTO "keys" VALUES('8ac1b527a7166d62edc50954a5d44f2fc5e9198a30225083c4a9d17c6818c047','312289475');
INSERT INTO "keys" VALUES('2a516b86f519a32bff1f4b34b88360fa2885b9ddd271f589bac1efe74e699767','312289475');
INSERT INTO "keys" VALUES('bea6a1fa64cda447b4380498feaf772171e063138e8c04c13dc6048c04a95b30','597344703');
INSERT INTO "keys" VALUES('ecaf2147a08733fc229753adf1853ce34dd94e8c72af835a2b6514d4cb00ef19','597344703');
INSERT INTO "keys" VALUES('01d61c4542ae4ca08ddf6b2c7cb15aef73e1ed5066857dd207ee326f62327b9d','597344703');
INSERT INTO "keys" VALUES('647b07e5b065f8e983e1834c1fe3712543d2f4814bb1e14249b497c73562e02f','597344703');
INSERT INTO "keys" VALUES('14e435d87049feb776ddc9a4f185c6096f70b03b0b89acc1126acd121e9fc913','352271428');
INSERT INTO "keys" VALUES('da0ce1d56cc7592c3927e59541363cda19e577d7633c7b551737b191b287d43d','352271428');
INSERT INTO "keys" VALUES('cdfb6c2df44ede6d1826ff5d42607960e5173ef3522252ac38a1939b21e42797','352271428');
INSERT INTO "keys" VALUES('5de95572af2b71562999441a8cbbb4696814870d114fb9f32786bb5645f1e3d3','352271428');
INSERT INTO "keys" VALUES('ebfd050c7f2b690baed85963b5e51960447078066eb71a72a7cf345527e3d933','852069311');
INSERT INTO "keys" VALUES('e6f33c9e3068af306e4b003df929dd1f054fef97005fd8b5bae87dcee7ba934b','852069311');
INSERT INTO "keys" VALUES('bfb3965b8f41965a0cb376ba59bf2250a0c01c9440392bb849252fcf4d952fab','852069311');
INSERT INTO "keys" VALUES('d2aa9d4cd2917ff8d52ece612a55216cf0379154a8a3591a91e2b71d867fe2b1','852069311');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('168680446','449bf2a4ed4b3794655f2609b78cba5cc2d5aa406e2f1e6b294a4f67c074a0a0','60618b13c75da9b9',1798276577275);
INSERT INTO "presence" VALUES('168680446','f3afe7682475061aab5336b684514c65d5a83db289beb6774d6aac2a6981f138','60618b13c75da9b9',1798276577290);
INSERT INTO "presence" VALUES('168680446','072cdb5b3250b50cfc1407e53255ab2b3c2f4946e497cdc995150c154e5e147c','60618b13c75da9b9',1798276577299);
INSERT INTO "presence" VALUES('168680446','b2ef6f44463934043361a921887bf0c1ace1cbe224c19e11025b3cd80a8252f5','60618b13c75da9b9',1798276577307);
INSERT INTO "presence" VALUES('168680446','313c3c089214eadded489bc455a797a19addef54126251684e97beaddab1bf2e','60618b13c75da9b9',1798276577312);
INSERT INTO "presence" VALUES('168680446','6df7d0f7fd672f5f2952101038195234242a4deeddf99d8b331666ae1d1ca89e','60618b13c75da9b9',1798276577334);
INSERT INTO "presence" VALUES('168680446','e93b113c628290128b1c00c17e3c915cbd0851b3cfcdb7a23b430c64ef69564d','60618b13c75da9b9',1798276577339);
INSERT INTO "presence" VALUES('168680446','6b8d47ad2874436f0f58a75a1d4da3d87b8309f5fcd9f0a18dfc92fd3985314c','60618b13c75da9b9',1798276577350);
INSERT INTO "presence" VALUES('168680446','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','60618b13c75da9b9',1798276578543);
INSERT INTO "presence" VALUES('168680446','2633ca5bcc3e89a5b58ae526afeca070adf2854392a42a22db213a3409d29271','60618b13c75da9b9',1798276578591);
INSERT INTO "presence" VALUES('312289475','fed312a6635ebcf590a96c71f44ef531cc5a00a5b23a7201932b4682755b4741','60618b13c75da9b9',1798276578713);
INSERT INTO "presence" VALUES('312289475','8ac1b527a7166d62edc50954a5d44f2fc5e9198a30225083c4a9d17c6818c047','60618b13c75da9b9',1798276578721);
INSERT INTO "presence" VALUES('312289475','262dfbeddd651942e4ae0d9066fa751d904bde783728a3acf07e0cc7e2927077','60618b13c75da9b9',1798276578724);
INSERT INTO "presence" VALUES('312289475','262dfbeddd651942e4ae0d9066fa751d904bde783728a3acf07e0cc7e2927077','a3123cfc155eea42',1798276588389);
INSERT INTO "presence" VALUES('597344703','bea6a1fa64cda447b4380498feaf772171e063138e8c04c13dc6048c04a95b30','a3123cfc155eea42',1798276586325);
INSERT INTO "presence" VALUES('597344703','01d61c4542ae4ca08ddf6b2c7cb15aef73e1ed5066857dd207ee326f62327b9d','a3123cfc155eea42',1798276586339);
INSERT INTO "presence" VALUES('352271428','14e435d87049feb776ddc9a4f185c6096f70b03b0b89acc1126acd121e9fc913','a3123cfc155eea42',1798276586346);
INSERT INTO "presence" VALUES('352271428','cdfb6c2df44ede6d1826ff5d42607960e5173ef3522252ac38a1939b21e42797','a3123cfc155eea42',1798276586353);
INSERT INTO "presence" VALUES('352271428','da0ce1d56cc7592c3927e59541363cda19e577d7633c7b551737b191b287d43d','a3123cfc155eea42',1798276586357);
INSERT INTO "presence" VALUES('352271428','5de95572af2b71562999441a8cbbb4696814870d114fb9f32786bb5645f1e3d3','a3123cfc155eea42',1798276586379);
INSERT INTO "presence" VALUES('852069311','ebfd050c7f2b690baed85963b5e51960447078066eb71a72a7cf345527e3d933','a3123cfc155eea42',1798276586630);
INSERT INTO "presence" VALUES('852069311','bfb3965b8f41965a0cb376ba59bf2250a0c01c9440392bb849252fcf4d952fab','a3123cfc155eea42',1798276586637);
INSERT INTO "presence" VALUES('168680446','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','a3123cfc155eea42',1798276588321);
INSERT INTO "presence" VALUES('168680446','313c3c089214eadded489bc455a797a19addef54126251684e97beaddab1bf2e','a3123cfc155eea42',1798276588331);
INSERT INTO "presence" VALUES('168680446','6df7d0f7fd672f5f2952101038195234242a4deeddf99d8b331666ae1d1ca89e','a3123cfc155eea42',1798276588338);
INSERT INTO "presence" VALUES('168680446','2633ca5bcc3e89a5b58ae526afeca070adf2854392a42a22db213a3409d29271','a3123cfc155eea42',1798276588345);
INSERT INTO "presence" VALUES('168680446','6b8d47ad2874436f0f58a75a1d4da3d87b8309f5fcd9f0a18dfc92fd3985314c','a3123cfc155eea42',1798276588351);
INSERT INTO "presence" VALUES('597344703','ecaf2147a08733fc229753adf1853ce34dd94e8c72af835a2b6514d4cb00ef19','a3123cfc155eea42',1798276588415);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('60618b13c75da9b9',1798276581921);
INSERT INTO "processes" VALUES('a3123cfc155eea42',1798276588421);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	outage_ended_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798276586201,1798276586201);
CREATE TABLE rooms (
	code VARCHAR(9) NOT NULL, 
	seq INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('168680446',67,3,1798276577268,1798276578684,NULL,NULL);
INSERT INTO "rooms" VALUES('312289475',14,1,1798276578708,1798276586311,NULL,NULL);
INSERT INTO "rooms" VALUES('597344703',3,1,1798276586319,1798276586333,NULL,NULL);
INSERT INTO "rooms" VALUES('352271428',77,2,1798276586343,1798276586622,NULL,NULL);
INSERT INTO "rooms" VALUES('852069311',4,1,1798276586627,1798276587963,NULL,NULL);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('168680446',6);
INSERT INTO "stirs" VALUES('312289475',3);
INSERT INTO "stirs" VALUES('352271428',3);
INSERT INTO "stirs" VALUES('597344703',2);
INSERT INTO "stirs" VALUES('852069311',1);
CREATE INDEX ix_keys_room ON keys (room);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_rooms_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
COMMIT;
