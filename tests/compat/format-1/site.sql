BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE chat (
	room VARCHAR(9) NOT NULL, 
	audience VARCHAR(16) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	text TEXT, 
	reaction VARCHAR(32), 
	PRIMARY KEY (room, audience, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('490910581','table',2,1798179615967,2,'علی',1,'یه دست دیگه!',NULL);
INSERT INTO "chat" VALUES('490910581','table',3,1798179615978,3,'Maryam',2,NULL,'liar');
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
INSERT INTO "events" VALUES('490910581',1,1,1798179615330,'lobby_opened','{"match":1,"seed":"928482cb7a40df0519d9719263ee5cd74859c65a8979b05327e41fdddbd0f55b","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":null}}');
INSERT INTO "events" VALUES('490910581',1,2,1798179615330,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["3ee8eb0730fa50fb8ba02a8c58817edff535a1bb40fda8ce2d1cb4417fe7af17","f1e4b936ca701cde9355f4176025115068a37b183e41e8cb56387fe16cad6563"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490910581',1,3,1798179615343,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["d90cd4e819bf4cfb4163263e03d40334dc230df4d73dc036d579cc4087033310","7ad5fea396a98a94c19d089b5cdbea01722bce9d871088ebb96d1331b836f4b5"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490910581',1,4,1798179615352,'member_joined','{"member":{"id":3,"name":"Maryam","face":2,"keys":["362cd426ef56f5a765ca84b262b7abdf0f6e48aa9910b08578d2025a77c6d45c","0d2d0512fe57a28c64762d854d9eb6c87b90152b4f6844a2450ff79d2696c05b"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490910581',1,5,1798179615359,'member_joined','{"member":{"id":4,"name":"نیما","face":3,"keys":["85e8f643476fdca86dcceafc8985b38ad36f2665d5f8b754ffdd548602b3c808","d0cbcf211ac63d55bcd8ac8b2b2cc2109bfa3fd42e85b164b722d19c5d299402"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('490910581',1,6,1798179615367,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"draws":[{"label":"mouse cards","items":["3","2","4","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["0","3","1","2"]}]}');
INSERT INTO "events" VALUES('490910581',1,7,1798179615385,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,8,1798179615395,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,9,1798179615405,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,10,1798179615415,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,11,1798179615428,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('490910581',1,12,1798179615458,'move_made','{"turn":3,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,13,1798179615472,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,14,1798179615483,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,15,1798179615493,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,16,1798179615502,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cat","cat","cat","cat","cheese","cat","cheese","cat","cheese","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('490910581',1,17,1798179615516,'move_made','{"turn":5,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,18,1798179615530,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,19,1798179615540,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,20,1798179615550,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 3","items":["cat","cat","cheese","cat","cheese","cheese","cat","cheese","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('490910581',1,21,1798179615565,'move_made','{"turn":7,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,22,1798179615579,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,23,1798179615590,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,24,1798179615600,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,25,1798179615618,'move_made','{"turn":9,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,26,1798179615635,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',1,27,1798179615645,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,28,1798179615655,'lobby_opened','{"match":2,"seed":"1675de6925feef53647f5576bf50c3c9009629aa997112be04a1dc7f64d95a49","gathering":{"game":"cheese-thief","members":[{"id":1,"name":"Sara","face":0,"keys":["3ee8eb0730fa50fb8ba02a8c58817edff535a1bb40fda8ce2d1cb4417fe7af17","f1e4b936ca701cde9355f4176025115068a37b183e41e8cb56387fe16cad6563"],"bot":null,"tally":{"played":1,"won":1,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"علی","face":1,"keys":["d90cd4e819bf4cfb4163263e03d40334dc230df4d73dc036d579cc4087033310","7ad5fea396a98a94c19d089b5cdbea01722bce9d871088ebb96d1331b836f4b5"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["362cd426ef56f5a765ca84b262b7abdf0f6e48aa9910b08578d2025a77c6d45c","0d2d0512fe57a28c64762d854d9eb6c87b90152b4f6844a2450ff79d2696c05b"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"نیما","face":3,"keys":["85e8f643476fdca86dcceafc8985b38ad36f2665d5f8b754ffdd548602b3c808","d0cbcf211ac63d55bcd8ac8b2b2cc2109bfa3fd42e85b164b722d19c5d299402"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[1,2,3,4],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"result":{"winners":[0],"scores":[0,0,0,0]}}}}');
INSERT INTO "events" VALUES('490910581',2,29,1798179615655,'configured','{"game":"lady-and-tiger","house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"max_seats":2}');
INSERT INTO "events" VALUES('490910581',2,30,1798179615661,'options_changed','{"options":{"locked":false,"spectators":true,"winner_stays":true}}');
INSERT INTO "events" VALUES('490910581',2,31,1798179615666,'match_started','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"draws":[{"label":"doubled colours","items":["red","green","blue","yellow"]},{"label":"action cards","items":["yellow","green","green","blue","red","red"]},{"label":"goal cards","items":["red","yellow","green","blue"]},{"label":"first player","items":["0","1"]}]}');
INSERT INTO "events" VALUES('490910581',2,32,1798179615680,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,33,1798179615690,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,34,1798179615711,'move_made','{"turn":3,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,35,1798179615728,'move_made','{"turn":4,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,36,1798179615748,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,37,1798179615767,'move_made','{"turn":6,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,38,1798179615785,'move_made','{"turn":7,"seat":0,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,39,1798179615803,'move_made','{"turn":8,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,40,1798179615817,'move_made','{"turn":9,"seat":0,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,41,1798179615831,'move_made','{"turn":10,"seat":1,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,42,1798179615846,'move_made','{"turn":11,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,43,1798179615864,'move_made','{"turn":12,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,44,1798179615883,'move_made','{"turn":13,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,45,1798179615901,'move_made','{"turn":14,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,46,1798179615918,'move_made','{"turn":15,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',2,47,1798179615933,'move_made','{"turn":16,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,48,1798179615945,'lobby_opened','{"match":3,"seed":"cd937aa2a0db69a11e2c51915a50dbb972c5ad0478f3c179273939df9e16a7d9","gathering":{"game":"lady-and-tiger","members":[{"id":1,"name":"Sara","face":0,"keys":["3ee8eb0730fa50fb8ba02a8c58817edff535a1bb40fda8ce2d1cb4417fe7af17","f1e4b936ca701cde9355f4176025115068a37b183e41e8cb56387fe16cad6563"],"bot":null,"tally":{"played":2,"won":1,"drawn":0},"muted":false,"seat_pass":null},{"id":2,"name":"علی","face":1,"keys":["d90cd4e819bf4cfb4163263e03d40334dc230df4d73dc036d579cc4087033310","7ad5fea396a98a94c19d089b5cdbea01722bce9d871088ebb96d1331b836f4b5"],"bot":null,"tally":{"played":2,"won":1,"drawn":0},"muted":false,"seat_pass":null},{"id":3,"name":"Maryam","face":2,"keys":["362cd426ef56f5a765ca84b262b7abdf0f6e48aa9910b08578d2025a77c6d45c","0d2d0512fe57a28c64762d854d9eb6c87b90152b4f6844a2450ff79d2696c05b"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null},{"id":4,"name":"نیما","face":3,"keys":["85e8f643476fdca86dcceafc8985b38ad36f2665d5f8b754ffdd548602b3c808","d0cbcf211ac63d55bcd8ac8b2b2cc2109bfa3fd42e85b164b722d19c5d299402"],"bot":null,"tally":{"played":1,"won":0,"drawn":0},"muted":false,"seat_pass":null}],"next_member":5,"host":1,"lineup":[2,3],"queue":[4,1],"options":{"locked":false,"spectators":true,"winner_stays":true},"house_rules":{"cheese-thief":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"turn_seconds":0,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":2,"name":"علی","face":1,"bot":null}],"result":{"winners":[1],"scores":[-2,-1]}}}}');
INSERT INTO "events" VALUES('490910581',3,49,1798179615945,'configured','{"game":"cheese-thief","house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"max_seats":6}');
INSERT INTO "events" VALUES('490910581',3,50,1798179615949,'lineup_changed','{"lineup":[2,3,1],"queue":[4]}');
INSERT INTO "events" VALUES('490910581',3,51,1798179615961,'lineup_changed','{"lineup":[2,3,1,4],"queue":[]}');
INSERT INTO "events" VALUES('490910581',3,52,1798179615987,'mute_changed','{"member":4,"muted":true}');
INSERT INTO "events" VALUES('490910581',3,53,1798179616002,'host_changed','{"member":2}');
INSERT INTO "events" VALUES('490910581',3,54,1798179616017,'pass_issued','{"member":3,"seat_pass":{"key":"b5287209e902c0a3eddbb814dbb796ec2053b13aa22dbc005f5bc747fb9cc74b","expires_at":1798180216017,"from_host":false}}');
INSERT INTO "events" VALUES('490910581',3,55,1798179616089,'seat_moved','{"member":3,"keys":["577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d","6b21fd27297798acbc2ed83ef22943b62c147d79c4d25332f66c817650e85f13"]}');
INSERT INTO "events" VALUES('490910581',3,56,1798179616100,'match_started','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seats":[{"member":2,"name":"علی","face":1,"bot":null},{"member":3,"name":"Maryam","face":2,"bot":null},{"member":1,"name":"Sara","face":0,"bot":null},{"member":4,"name":"نیما","face":3,"bot":null}],"draws":[{"label":"mouse cards","items":["4","3","2","1"]},{"label":"deck","items":["cheese","cheese","cat","cat","cat","cheese","cat","cheese","cat","cheese","cat","cat","cheese","cheese"]},{"label":"first informer","items":["0","3","2","1"]}]}');
INSERT INTO "events" VALUES('490910581',3,57,1798179616119,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,58,1798179616129,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,59,1798179616138,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,60,1798179616152,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,61,1798179616162,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,62,1798179616177,'move_made','{"turn":3,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,63,1798179616191,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('490910581',3,64,1798179616213,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('127999489',1,1,1798179616235,'lobby_opened','{"match":1,"seed":"c8fce34c7e89acaaca9b8c092c4d1812533681906c99dac4d10810d744b3a271","gathering":{"game":"lady-and-tiger","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"turn_seconds":3,"previous":null}}');
INSERT INTO "events" VALUES('127999489',1,2,1798179616235,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["a03ccaa254a7820998a30817f9b979668688915216bf256c231377039ac2ed4f","a3bf5f29e1cbe59d60cc843246488d05c8161c80ac80b4380c84038d7cc0d357"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('127999489',1,3,1798179616243,'member_joined','{"member":{"id":2,"name":"Gone","face":1,"keys":["d6f8be1fe9e2b1d98b2ecf0828553c1fe146c9b1168682c3de366cf397c448f9","9cd464162408232912b7329b84167e6e9095cf23c7187b5bc4b91355942a4b9b"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":false,"queued":false}');
INSERT INTO "events" VALUES('127999489',1,4,1798179616250,'member_left','{"member":2,"removed":true}');
INSERT INTO "events" VALUES('127999489',1,5,1798179616255,'member_joined','{"member":{"id":3,"name":"Moosh","face":0,"keys":[],"bot":"normal","tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('127999489',1,6,1798179616261,'match_started','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seats":[{"member":1,"name":"Sara","face":0,"bot":null},{"member":3,"name":"Moosh","face":0,"bot":"normal"}],"draws":[{"label":"doubled colours","items":["red","yellow","blue","green"]},{"label":"action cards","items":["blue","red","red","yellow","green","yellow"]},{"label":"goal cards","items":["red","blue","green","yellow"]},{"label":"first player","items":["0","1"]}]}');
INSERT INTO "events" VALUES('127999489',1,7,1798179619661,'move_made','{"turn":1,"seat":0,"move":"place 3 red","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('127999489',1,8,1798179619664,'move_made','{"turn":2,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('127999489',1,9,1798179626618,'clock_restarted','{}');
INSERT INTO "events" VALUES('127999489',1,10,1798179626654,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('127999489',1,11,1798179626660,'clock_resumed','{}');
INSERT INTO "events" VALUES('127999489',1,12,1798179626665,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('127999489',1,13,1798179626672,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('127999489',1,14,1798179626676,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('373732801',1,1,1798179626682,'lobby_opened','{"match":1,"seed":"185be697b5bb6eb17d28c41cc1995c87a279b79f663a478de2ba11441f5fc5ec","gathering":{"game":"lady-and-tiger","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"turn_seconds":0,"previous":null}}');
INSERT INTO "events" VALUES('373732801',1,2,1798179626682,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["2f07574815ae923ad37644ec005a36e3f8f507e88b6c2937dcb74ebeadda2c75","387943dfc50d8abf6cd24b579e73ca0f325d583903c6324589aca2a92afd0b6b"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('373732801',1,3,1798179626693,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["8275a295df2d7fd33204604290a66298256aefc9ab732cf30acf050035d4e499","9bb088dba86a273bca5308f9933d99773863677aba1d32aff353cc8338285a0c"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('935828213',1,1,1798179626700,'lobby_opened','{"match":1,"seed":"f0fe2acc9d11ccc9461de2fd22595880d580ca30aa539c7f440673c5073b4816","gathering":{"game":"cheese-thief","members":[],"next_member":1,"host":null,"lineup":[],"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"turn_seconds":0,"previous":null}}');
INSERT INTO "events" VALUES('935828213',1,2,1798179626700,'member_joined','{"member":{"id":1,"name":"Sara","face":0,"keys":["562da007c37bfc5fe851a920beadeca238cc6ac84405b04608d0fbd424398f7b","1f92e3157da2daaf278028f36899f96f1b74a3d13d1f8b6da83b71359b309e99"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('935828213',1,3,1798179626707,'member_joined','{"member":{"id":2,"name":"علی","face":1,"keys":["45aa91de123c3a321d4972c76759450277289ccdce2e3d817ea55b86453bc49c","4f2968675be29500191b4d7e53d6b4176e82f62e8b14816cf7cdd55c22b46715"],"bot":null,"tally":{"played":0,"won":0,"drawn":0},"muted":false,"seat_pass":null},"seated":true,"queued":false}');
INSERT INTO "events" VALUES('935828213',1,4,1798179628967,'room_closed','{}');
CREATE TABLE keys (
	hash VARCHAR(64) NOT NULL, 
	room VARCHAR(9) NOT NULL, 
	PRIMARY KEY (hash, room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "keys" VALUES('3ee8eb0730fa50fb8ba02a8c58817edff535a1bb40fda8ce2d1cb4417fe7af17','490910581');
INSERT INTO "keys" VALUES('f1e4b936ca701cde9355f4176025115068a37b183e41e8cb56387fe16cad6563','490910581');
INSERT INTO "keys" VALUES('d90cd4e819bf4cfb4163263e03d40334dc230df4d73dc036d579cc4087033310','490910581');
INSERT INTO "keys" VALUES('7ad5fea396a98a94c19d089b5cdbea01722bce9d871088ebb96d1331b836f4b5','490910581');
INSERT INTO "keys" VALUES('362cd426ef56f5a765ca84b262b7abdf0f6e48aa9910b08578d2025a77c6d45c','490910581');
INSERT INTO "keys" VALUES('0d2d0512fe57a28c64762d854d9eb6c87b90152b4f6844a2450ff79d2696c05b','490910581');
INSERT INTO "keys" VALUES('85e8f643476fdca86dcceafc8985b38ad36f2665d5f8b754ffdd548602b3c808','490910581');
INSERT INTO "keys" VALUES('d0cbcf211ac63d55bcd8ac8b2b2cc2109bfa3fd42e85b164b722d19c5d299402','490910581');
INSERT INTO "keys" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','490910581');
INSERT INTO "keys" VALUES('6b21fd27297798acbc2ed83ef22943b62c147d79c4d25332f66c817650e85f13','490910581');
INSERT INTO "keys" VALUES('a03ccaa254a7820998a30817f9b979668688915216bf256c231377039ac2ed4f','127999489');
INSERT INTO "keys" VALUES('a3bf5f29e1cbe59d60cc843246488d05c8161c80ac80b4380c84038d7cc0d357','127999489');
INSERT INTO "keys" VALUES('d6f8be1fe9e2b1d98b2ecf0828553c1fe146c9b1168682c3de366cf397c448f9','127999489');
INSERT INTO "keys" VALUES('9cd464162408232912b7329b84167e6e9095cf23c7187b5bc4b91355942a4b9b','127999489');
INSERT INTO "keys" VALUES('2f07574815ae923ad37644ec005a36e3f8f507e88b6c2937dcb74ebeadda2c75','373732801');
INSERT INTO "keys" VALUES('387943dfc50d8abf6cd24b579e73ca0f325d583903c6324589aca2a92afd0b6b','373732801');
INSERT INTO "keys" VALUES('8275a295df2d7fd33204604290a66298256aefc9ab732cf30acf050035d4e499','373732801');
INSERT INTO "keys" VALUES('9bb088dba86a273bca5308f9933d99773863677aba1d32aff353cc8338285a0c','373732801');
INSERT INTO "keys" VALUES('562da007c37bfc5fe851a920beadeca238cc6ac84405b04608d0fbd424398f7b','935828213');
INSERT INTO "keys" VALUES('1f92e3157da2daaf278028f36899f96f1b74a3d13d1f8b6da83b71359b309e99','935828213');
INSERT INTO "keys" VALUES('45aa91de123c3a321d4972c76759450277289ccdce2e3d817ea55b86453bc49c','935828213');
INSERT INTO "keys" VALUES('4f2968675be29500191b4d7e53d6b4176e82f62e8b14816cf7cdd55c22b46715','935828213');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('490910581','3ee8eb0730fa50fb8ba02a8c58817edff535a1bb40fda8ce2d1cb4417fe7af17','6f0af57d6c477f6d',1798179615335);
INSERT INTO "presence" VALUES('490910581','d90cd4e819bf4cfb4163263e03d40334dc230df4d73dc036d579cc4087033310','6f0af57d6c477f6d',1798179615347);
INSERT INTO "presence" VALUES('490910581','362cd426ef56f5a765ca84b262b7abdf0f6e48aa9910b08578d2025a77c6d45c','6f0af57d6c477f6d',1798179615355);
INSERT INTO "presence" VALUES('490910581','85e8f643476fdca86dcceafc8985b38ad36f2665d5f8b754ffdd548602b3c808','6f0af57d6c477f6d',1798179615362);
INSERT INTO "presence" VALUES('490910581','f1e4b936ca701cde9355f4176025115068a37b183e41e8cb56387fe16cad6563','6f0af57d6c477f6d',1798179615367);
INSERT INTO "presence" VALUES('490910581','7ad5fea396a98a94c19d089b5cdbea01722bce9d871088ebb96d1331b836f4b5','6f0af57d6c477f6d',1798179615391);
INSERT INTO "presence" VALUES('490910581','0d2d0512fe57a28c64762d854d9eb6c87b90152b4f6844a2450ff79d2696c05b','6f0af57d6c477f6d',1798179615402);
INSERT INTO "presence" VALUES('490910581','d0cbcf211ac63d55bcd8ac8b2b2cc2109bfa3fd42e85b164b722d19c5d299402','6f0af57d6c477f6d',1798179615411);
INSERT INTO "presence" VALUES('490910581','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','6f0af57d6c477f6d',1798179616097);
INSERT INTO "presence" VALUES('490910581','6b21fd27297798acbc2ed83ef22943b62c147d79c4d25332f66c817650e85f13','6f0af57d6c477f6d',1798179616125);
INSERT INTO "presence" VALUES('127999489','a03ccaa254a7820998a30817f9b979668688915216bf256c231377039ac2ed4f','6f0af57d6c477f6d',1798179616239);
INSERT INTO "presence" VALUES('127999489','d6f8be1fe9e2b1d98b2ecf0828553c1fe146c9b1168682c3de366cf397c448f9','6f0af57d6c477f6d',1798179616246);
INSERT INTO "presence" VALUES('127999489','a3bf5f29e1cbe59d60cc843246488d05c8161c80ac80b4380c84038d7cc0d357','6f0af57d6c477f6d',1798179616250);
INSERT INTO "presence" VALUES('127999489','a3bf5f29e1cbe59d60cc843246488d05c8161c80ac80b4380c84038d7cc0d357','38ff34cfea64ccd8',1798179626654);
INSERT INTO "presence" VALUES('373732801','2f07574815ae923ad37644ec005a36e3f8f507e88b6c2937dcb74ebeadda2c75','38ff34cfea64ccd8',1798179626687);
INSERT INTO "presence" VALUES('373732801','8275a295df2d7fd33204604290a66298256aefc9ab732cf30acf050035d4e499','38ff34cfea64ccd8',1798179626696);
INSERT INTO "presence" VALUES('935828213','562da007c37bfc5fe851a920beadeca238cc6ac84405b04608d0fbd424398f7b','38ff34cfea64ccd8',1798179626703);
INSERT INTO "presence" VALUES('935828213','45aa91de123c3a321d4972c76759450277289ccdce2e3d817ea55b86453bc49c','38ff34cfea64ccd8',1798179626710);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('6f0af57d6c477f6d',1798179619445);
INSERT INTO "processes" VALUES('38ff34cfea64ccd8',1798179626755);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	outage_ended_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798179626607,1798179626607);
CREATE TABLE rooms (
	code VARCHAR(9) NOT NULL, 
	seq INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('490910581',64,3,1798179615330,1798179616213,NULL,NULL);
INSERT INTO "rooms" VALUES('127999489',14,1,1798179616235,1798179626676,NULL,NULL);
INSERT INTO "rooms" VALUES('373732801',3,1,1798179626682,1798179626693,NULL,NULL);
INSERT INTO "rooms" VALUES('935828213',4,1,1798179626700,1798179628967,NULL,NULL);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('490910581',5);
INSERT INTO "stirs" VALUES('127999489',2);
INSERT INTO "stirs" VALUES('373732801',1);
INSERT INTO "stirs" VALUES('935828213',1);
CREATE INDEX ix_keys_room ON keys (room);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_rooms_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
COMMIT;
