BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0009');
CREATE TABLE bans (
	room VARCHAR(9) NOT NULL, 
	number INTEGER NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "bans" VALUES('951809289',1,'b57ea12eeb6c19d378f879cd426091b2','refused',1798886843725,1);
INSERT INTO "bans" VALUES('507358829',1,'668aadaa535d90bd38bc2859d6263c962f3e0dfd289746b06695556b5913c6a5','muted',1798886865533,4);
INSERT INTO "bans" VALUES('507358829',2,'030b9ef4ae27ab26b49d5b85cc8922f50665ea35471d246e85f5f1b09648a996','muted',1798886865533,4);
CREATE TABLE chat (
	room VARCHAR(9) NOT NULL, 
	audience VARCHAR(16) NOT NULL, 
	number BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	member INTEGER NOT NULL, 
	name TEXT NOT NULL, 
	face INTEGER NOT NULL, 
	text TEXT, 
	reaction VARCHAR(32), kept_from TEXT, as_of BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room, audience, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "chat" VALUES('951809289','table',5,1798886843387,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('951809289','table',7,1798886843495,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('566825094','spectators',2,1798886856698,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('919596249','spectators',1,1798886859087,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('919596249','spectators',2,1798886859303,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('507358829','table',3,1798886865169,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('507358829','table',4,1798886865238,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('507358829','table',5,1798886865293,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('507358829','table',7,1798886865397,5,'Left',10,'Good game, says 4',NULL,NULL,6);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('507358829','ae602880902c595454f84e1f1c7e4e59','{"number":1,"member":2,"at":1798886867527,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('0704966b5ab57f60122c5472e7fd4d72',739983,'lady-and-tiger','783735519',1);
CREATE TABLE damaged (
	room VARCHAR(9) NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE days (
	day INTEGER NOT NULL, 
	people INTEGER NOT NULL, 
	rooms INTEGER NOT NULL, 
	PRIMARY KEY (day)
);
INSERT INTO "days" VALUES(20820,2,1);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739983,'lady-and-tiger','0947121e19f2e3cdfd48599db77f356f8a8171aad2a8ff4df0080a4fda047005');
CREATE TABLE deleted (
	code VARCHAR(9) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE devices (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	agent TEXT NOT NULL, 
	added_at BIGINT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('ff5ababcfce083a29c691507209dd7c5e0dffa1b5740b32cb3c5135b2a02afb8','54062b53f17561b5008ee73d23628888','python-httpx/0.29.0',1798886830318,1798886830318);
INSERT INTO "devices" VALUES('f439618ad5752696d8a0992eef87075c89661ada461d096d04d41a3cb2966d2c','0bb13c5d6fc4b4b6694a01c4f5e820ee','python-httpx/0.29.0',1798886830518,1798886830518);
INSERT INTO "devices" VALUES('9010f94ab89461dda940dffeae9e8bbbe3593caf4f51773320fdc70aee4c4461','2772a6bcd9696a93ec565de024bd0720','python-httpx/0.29.0',1798886840427,1798886840427);
INSERT INTO "devices" VALUES('36be7e838aae91614dc99092ce60dd4c3d2c45a60b0b0353f01effaeac023856','d18ae2d4a1a79f480809b6334222c47a','python-httpx/0.29.0',1798886840601,1798886840601);
INSERT INTO "devices" VALUES('cf9b48a6033495137bccf64e8b10fc4255a8f00d40af4d90316fe49410617134','c2eb5cfabcb8842910744c3b08397459','python-httpx/0.29.0',1798886840709,1798886840709);
INSERT INTO "devices" VALUES('709e430340105b75498f5bf0f99a27b0f0e32e76a3c2ee7c7eca049e0dd96fe7','96db22f52515673bd87860fa07fe3436','python-httpx/0.29.0',1798886840762,1798886840762);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','b57ea12eeb6c19d378f879cd426091b2','python-httpx/0.29.0',1798886843672,1798886843672);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','7f018c13c98283f59805f83d4848f57c','python-httpx/0.29.0',1798886843781,1798886843781);
INSERT INTO "devices" VALUES('d38b5389072ef92aaff512d6f84315a8821adfdb35133d1495f7046afc8fc98d','c8669ee8c6704e12828608d17333894a','python-httpx/0.29.0',1798886844490,1798886844490);
INSERT INTO "devices" VALUES('cb72ea618835b1e959657a9b449eb26d8e11eac914762ad9100ea4272abdd05a','05cf6499eab5a5baf083d1d8916f7c1f','python-httpx/0.29.0',1798886844662,1798886844662);
INSERT INTO "devices" VALUES('61010e2dde793ea289cc3eb4248cb8067e596498e76b4d0107420d374c54d987','bc94a1963a9e142f8de467d7222a9e1a','python-httpx/0.29.0',1798886856300,1798886856300);
INSERT INTO "devices" VALUES('352786378706f28d9d2fb035408133e146897a87bbda4c8fd1adcf294dfbbba6','8533591d500379f2b5d152b92444dc69','python-httpx/0.29.0',1798886856393,1798886856393);
INSERT INTO "devices" VALUES('f22a26053090350e115a6dbbd8c15398eb9bed544d5d6e3a2a9bb65c9d4d5c2e','f0de58e5b9ee8f51d20d65257785ba4a','python-httpx/0.29.0',1798886856450,1798886856450);
INSERT INTO "devices" VALUES('279fb880d805ca3f028725e5fce211b351bacbee9352fe64981e20609d7ccc25','32d8cfb3fab50383274400c2e422efa8','python-httpx/0.29.0',1798886856542,1798886856542);
INSERT INTO "devices" VALUES('94ef98372605606f07a538d1bda88a7ad00d62c0dcf63cae4985afd89685312d','35f57460f7c8cd3057fb846b8f77db02','python-httpx/0.29.0',1798886857302,1798886857302);
INSERT INTO "devices" VALUES('7e028ce8b0a83d7c8480563f6537f09f913313fc979d9951cefa8fc12d8137cd','949bc438419eadd7f803b5163c3b91b1','python-httpx/0.29.0',1798886857354,1798886857354);
INSERT INTO "devices" VALUES('2573303c0c589b6e5a964fb7bf6836cae68d32fd5401db5d0ae25a0b66c4e8dd','d43afc7f56cc8e15b651e147431e9f1f','python-httpx/0.29.0',1798886857408,1798886857408);
INSERT INTO "devices" VALUES('b4603601d8813a62c49dfe3dc6133cd90e3db05842cbae2a1404732d26367c1c','a8594d1c75a3e94b6cb9ec9c7a246e0e','python-httpx/0.29.0',1798886857525,1798886857525);
INSERT INTO "devices" VALUES('cbba55156040fe9f0280e228926309471b31b91e6eb1a2ae0958e06381c79b2c','d22c82100ab7cbfca2af1a85c617c3b7','python-httpx/0.29.0',1798886857613,1798886857613);
INSERT INTO "devices" VALUES('7a2f7986713df0f4e1e916943bf818d5ab61c6d121860f0fa683b1865de699d8','054dbc7ef4b3900d06f1d740d4ab3b77','python-httpx/0.29.0',1798886857674,1798886857674);
INSERT INTO "devices" VALUES('1c25f25209adb83e338ac6e30ff6d54bb653811d0fc17a520a93814f37dde8f9','f510d4d7b51e78d5d799a1b3c98a9269','python-httpx/0.29.0',1798886857735,1798886857735);
INSERT INTO "devices" VALUES('c3e9d2e76bacbfb7cd607335c3507eeed967a24860e7c45da9889307cd7aaab0','d63f0bca0910bbd7b9b7f29c08f4f4e0','python-httpx/0.29.0',1798886857837,1798886857837);
INSERT INTO "devices" VALUES('b4a4d04ef9c3c0571da1d84014f2952a8e0e6c281900d7d634ec4fa8e75a6f4a','64fa2681258404bc398e92d7123d49f2','python-httpx/0.29.0',1798886857917,1798886857917);
INSERT INTO "devices" VALUES('cf74be52a5c9e13ede768bb85f0bccf6fa787eff37ba7fe47b1d2eca4ea894ce','ebcb1e8da7a44e1305114d4eb70bc3ad','python-httpx/0.29.0',1798886857970,1798886857970);
INSERT INTO "devices" VALUES('0fca1b366e33f010bd7acbb15c05b7929ed491f0da035e18e39b1410a6a21ac4','46d5ff2972870444515a1106f96246b9','python-httpx/0.29.0',1798886859444,1798886859444);
INSERT INTO "devices" VALUES('8e5e99ca51bc6ba30e7f0dcc8bfc7f9d7631ecba78e990b03ece67c54a613cd3','723320ec6ae7c5632f464fd702ece2ee','python-httpx/0.29.0',1798886859544,1798886859544);
INSERT INTO "devices" VALUES('387d49b8a1f3d2f62ffd665c03ef59f9ac20d49bf45f0ec8cc969da0df5c2093','11f0bcaf1ff62111b9ccc3e1224599c9','python-httpx/0.29.0',1798886859613,1798886859613);
INSERT INTO "devices" VALUES('7859b19137bc96ddd3f9d06607eeffe5c48594c109ad18c9b9f901b4c768f986','6d741a0c81a8266df0ce8d358b769e63','python-httpx/0.29.0',1798886859712,1798886859712);
INSERT INTO "devices" VALUES('7eca0e9cba93ea6a7ccb7eb5982ef8eba029d9984fcb8515934c6425e25b174a','70b7a3de953f13419075951e89a27b27','python-httpx/0.29.0',1798886859838,1798886859838);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','5e55672d019ea384f8d93a80b3b57ade','python-httpx/0.29.0',1798886864212,1798886864212);
INSERT INTO "devices" VALUES('583bc0f9992581e3344d6c49d8becc3c1b01de1c2bdc417df161a0b6e1912782','a5ae37318dd25d79889a0db88c73377a','python-httpx/0.29.0',1798886864281,1798886864281);
INSERT INTO "devices" VALUES('d458159c9857c9a3703bfa00bffe6783547f6b76894846c6011d5d1d8d9a5d81','7038c8367a26c795d5fb527908e142ea','python-httpx/0.29.0',1798886864333,1798886864333);
INSERT INTO "devices" VALUES('668aadaa535d90bd38bc2859d6263c962f3e0dfd289746b06695556b5913c6a5','1bef5fca6f24afc6f3a1332107dc6f3c','python-httpx/0.29.0',1798886864396,1798886864396);
INSERT INTO "devices" VALUES('14ad146762359dcda4572a6e3375681e89943f328d92f3a81f2918d1c6c52944','d5beebb4d7633c87e63e77d28c021351','python-httpx/0.29.0',1798886864443,1798886864443);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','5e55672d019ea384f8d93a80b3b57ade','python-httpx/0.29.0',1798886865789,1798886865789);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','ae602880902c595454f84e1f1c7e4e59','python-httpx/0.29.0',1798886867508,1798886867508);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','0704966b5ab57f60122c5472e7fd4d72','python-httpx/0.29.0',1798886867666,1798886867666);
INSERT INTO "devices" VALUES('c2927455d87bb58ab0be7d94898b9b8b6399aab3f69f5fb8f0606fd1797293eb','408572be41fdf688244f8c64cdf92942','python-httpx/0.29.0',1798886877938,1798886877938);
INSERT INTO "devices" VALUES('2ac85a5b5f5e64b1755c7df105b6132e659554442ea50a45495b5a7f0249d289','9a58bf9d73d73af5f5bd1700477f3a37','python-httpx/0.29.0',1798886878021,1798886878021);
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
INSERT INTO "events" VALUES('633177823',1,1,1798886839111,'clock_extended','{"by_ms":8104}');
INSERT INTO "events" VALUES('633177823',1,2,1798886839187,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('951809289',1,1,1798886840936,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,2,1798886840975,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,3,1798886840996,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,4,1798886841025,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,5,1798886841065,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cat","cheese","cat","cat","cat","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('951809289',1,6,1798886841107,'move_made','{"turn":3,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,7,1798886841143,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,8,1798886841172,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,9,1798886841207,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,10,1798886841237,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,11,1798886841279,'move_made','{"turn":5,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,12,1798886841327,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,13,1798886841356,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,14,1798886841387,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,15,1798886841418,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 3","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('951809289',1,16,1798886841457,'move_made','{"turn":7,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,17,1798886841492,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,18,1798886841523,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,19,1798886841550,'move_made','{"turn":8,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 4","items":["cheese","cat","cheese","cat","cat","cat","cheese","cheese","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('951809289',1,20,1798886841588,'move_made','{"turn":9,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,21,1798886841627,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,22,1798886841653,'move_made','{"turn":10,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,23,1798886841677,'move_made','{"turn":10,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,24,1798886841721,'move_made','{"turn":11,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,25,1798886841759,'move_made','{"turn":12,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,26,1798886841785,'move_made','{"turn":12,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,27,1798886841808,'move_made','{"turn":12,"seat":3,"move":"stay","by":"player","draws":[{"label":"deck after round 6","items":["cheese","cat","cat","cheese","cheese","cat","cat","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('951809289',1,28,1798886841840,'move_made','{"turn":13,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,29,1798886841874,'move_made','{"turn":14,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,30,1798886841897,'move_made','{"turn":14,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,31,1798886841921,'move_made','{"turn":14,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,32,1798886841955,'move_made','{"turn":15,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,33,1798886841990,'move_made','{"turn":16,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,34,1798886842016,'move_made','{"turn":16,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,35,1798886842048,'move_made','{"turn":16,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 8","items":["cat","cheese","cheese","cat","cat","cheese","cheese","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('951809289',1,36,1798886842104,'move_made','{"turn":17,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,37,1798886842143,'move_made','{"turn":18,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',1,38,1798886842185,'move_made','{"turn":18,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,1,1798886842345,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,2,1798886842372,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,3,1798886842508,'move_made','{"turn":3,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,4,1798886842557,'move_made','{"turn":4,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,5,1798886842601,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,6,1798886842646,'move_made','{"turn":6,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,7,1798886842738,'move_made','{"turn":7,"seat":0,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,8,1798886842785,'move_made','{"turn":8,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,9,1798886842823,'move_made','{"turn":9,"seat":0,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,10,1798886842881,'move_made','{"turn":10,"seat":1,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,11,1798886842942,'move_made','{"turn":11,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,12,1798886842980,'move_made','{"turn":12,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,13,1798886843027,'move_made','{"turn":13,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,14,1798886843081,'move_made','{"turn":14,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,15,1798886843137,'move_made','{"turn":15,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',2,16,1798886843198,'move_made','{"turn":16,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,1,1798886844103,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,2,1798886844154,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,3,1798886844187,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,4,1798886844229,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,5,1798886844255,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cat","cheese","cheese","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('951809289',3,6,1798886844346,'move_made','{"turn":3,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,7,1798886844404,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('951809289',3,8,1798886844430,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('947973215',1,1,1798886844763,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('947973215',1,2,1798886847814,'move_made','{"turn":2,"seat":0,"move":"place 2 blue","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('947973215',1,3,1798886847823,'move_made','{"turn":3,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('947973215',1,4,1798886856062,'clock_restarted','{}');
INSERT INTO "events" VALUES('947973215',1,5,1798886856161,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('947973215',1,6,1798886856185,'clock_resumed','{}');
INSERT INTO "events" VALUES('947973215',1,7,1798886856205,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('947973215',1,8,1798886856228,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('947973215',1,9,1798886856248,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('566825094',1,1,1798886856686,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,2,1798886856689,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,3,1798886856748,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cheese","cat","cat","cat","cheese","cheese","cheese","cat","cheese","cheese","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('566825094',1,4,1798886856763,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,5,1798886856786,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,6,1798886856837,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('566825094',1,7,1798886856861,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,8,1798886856875,'bots_hurried','{}');
INSERT INTO "events" VALUES('566825094',1,9,1798886856875,'clock_resumed','{}');
INSERT INTO "events" VALUES('566825094',1,10,1798886856881,'move_made','{"turn":3,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,11,1798886856894,'move_made','{"turn":3,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,12,1798886856906,'move_made','{"turn":4,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,13,1798886856910,'move_made','{"turn":4,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,14,1798886856920,'move_made','{"turn":5,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,15,1798886856925,'move_made','{"turn":5,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,16,1798886856928,'move_made','{"turn":6,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,17,1798886856938,'move_made','{"turn":6,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,18,1798886856953,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,19,1798886856957,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,20,1798886856961,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,21,1798886856965,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,22,1798886856971,'move_made','{"turn":9,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,23,1798886856975,'move_made','{"turn":9,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,24,1798886856981,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,25,1798886856990,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,26,1798886857001,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,27,1798886857008,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,28,1798886857010,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,29,1798886857014,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,30,1798886857017,'move_made','{"turn":13,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,31,1798886857025,'move_made','{"turn":13,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,32,1798886857034,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,33,1798886857048,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,34,1798886857053,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,35,1798886857056,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,36,1798886857061,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,37,1798886857069,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cheese","cat","cat","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('566825094',1,38,1798886857077,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,39,1798886857089,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,40,1798886857098,'move_made','{"turn":18,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,41,1798886857105,'move_made','{"turn":18,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,42,1798886857108,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,43,1798886857111,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,44,1798886857115,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,45,1798886857125,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,46,1798886857134,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,47,1798886857141,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,48,1798886857145,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,49,1798886857151,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,50,1798886857154,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,51,1798886857160,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,52,1798886857169,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,53,1798886857177,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,54,1798886857181,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,55,1798886857189,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,56,1798886857192,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,57,1798886857199,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,58,1798886857207,'move_made','{"turn":27,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,59,1798886857215,'move_made','{"turn":27,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,60,1798886857226,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,61,1798886857233,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,62,1798886857238,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,63,1798886857241,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,64,1798886857250,'move_made','{"turn":30,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('566825094',1,65,1798886857253,'move_made','{"turn":30,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('796377000',1,1,1798886857486,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('796377000',1,2,1798886857501,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('657592049',1,1,1798886858278,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,2,1798886858309,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,3,1798886858344,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,4,1798886858382,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,5,1798886858437,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,6,1798886858462,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,7,1798886858489,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('657592049',1,8,1798886858518,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,1,1798886858580,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,2,1798886858620,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,3,1798886858659,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,4,1798886858716,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,5,1798886858746,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,6,1798886858772,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,7,1798886858809,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,8,1798886858837,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,9,1798886858874,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('353534549',1,10,1798886858915,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('919596249',1,1,1798886859144,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('919596249',1,2,1798886859177,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('919596249',1,3,1798886859212,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('919596249',1,4,1798886859364,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,1,1798886860230,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,2,1798886860270,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,3,1798886860304,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,4,1798886860345,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,5,1798886860396,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,6,1798886860435,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,7,1798886860466,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,8,1798886860505,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,9,1798886860554,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,10,1798886860592,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,11,1798886860620,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('598772958',1,12,1798886860665,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('473718558',1,1,1798886863811,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('473718558',1,2,1798886863847,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('473718558',1,3,1798886863942,'move_made','{"turn":3,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('473718558',1,4,1798886863989,'move_made','{"turn":4,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('385223658',1,1,1798886864075,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('385223658',1,2,1798886864125,'move_made','{"turn":2,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('385223658',1,3,1798886864193,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('507358829',1,1,1798886864518,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,2,1798886864570,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,3,1798886864597,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,4,1798886864630,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,5,1798886864650,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,6,1798886864698,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,7,1798886864735,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,8,1798886864765,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,9,1798886864792,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,10,1798886864818,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,11,1798886864855,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,12,1798886864887,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,13,1798886864915,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,14,1798886864952,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,15,1798886864987,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,16,1798886865017,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,17,1798886865052,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,18,1798886865095,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('507358829',1,19,1798886865128,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,1,1798886867787,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,2,1798886867796,'move_made','{"turn":2,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,3,1798886867861,'move_made','{"turn":3,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,4,1798886867874,'move_made','{"turn":4,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,5,1798886867911,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,6,1798886867934,'move_made','{"turn":6,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,7,1798886867972,'move_made','{"turn":7,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,8,1798886867982,'move_made','{"turn":8,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,9,1798886868034,'move_made','{"turn":9,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,10,1798886868059,'move_made','{"turn":10,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,11,1798886868104,'move_made','{"turn":11,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,12,1798886868144,'move_made','{"turn":12,"seat":1,"move":"reveal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,13,1798886868226,'move_made','{"turn":13,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,14,1798886868235,'move_made','{"turn":14,"seat":1,"move":"place 2 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,15,1798886868282,'move_made','{"turn":15,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('783735519',1,16,1798886868292,'move_made','{"turn":16,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('633177823','54062b53f17561b5008ee73d23628888',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('633177823','0bb13c5d6fc4b4b6694a01c4f5e820ee',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('951809289','2772a6bcd9696a93ec565de024bd0720',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('951809289','d18ae2d4a1a79f480809b6334222c47a',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('951809289','c2eb5cfabcb8842910744c3b08397459',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('951809289','96db22f52515673bd87860fa07fe3436',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('951809289','b57ea12eeb6c19d378f879cd426091b2',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('951809289','7f018c13c98283f59805f83d4848f57c',3,'active','{"member":3,"state":"active","claimed_at":1798886843877,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('947973215','c8669ee8c6704e12828608d17333894a',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('947973215','05cf6499eab5a5baf083d1d8916f7c1f',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('671525630','bc94a1963a9e142f8de467d7222a9e1a',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('671525630','8533591d500379f2b5d152b92444dc69',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('566825094','f0de58e5b9ee8f51d20d65257785ba4a',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('566825094','32d8cfb3fab50383274400c2e422efa8',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('796377000','35f57460f7c8cd3057fb846b8f77db02',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('796377000','949bc438419eadd7f803b5163c3b91b1',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('796377000','d43afc7f56cc8e15b651e147431e9f1f',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','a8594d1c75a3e94b6cb9ec9c7a246e0e',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','d22c82100ab7cbfca2af1a85c617c3b7',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','054dbc7ef4b3900d06f1d740d4ab3b77',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','f510d4d7b51e78d5d799a1b3c98a9269',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','d63f0bca0910bbd7b9b7f29c08f4f4e0',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','64fa2681258404bc398e92d7123d49f2',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('472602249','ebcb1e8da7a44e1305114d4eb70bc3ad',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('503347258','46d5ff2972870444515a1106f96246b9',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('503347258','723320ec6ae7c5632f464fd702ece2ee',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('503347258','11f0bcaf1ff62111b9ccc3e1224599c9',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('503347258','6d741a0c81a8266df0ce8d358b769e63',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('503347258','70b7a3de953f13419075951e89a27b27',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('507358829','5e55672d019ea384f8d93a80b3b57ade',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('507358829','a5ae37318dd25d79889a0db88c73377a',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('507358829','7038c8367a26c795d5fb527908e142ea',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('507358829','d5beebb4d7633c87e63e77d28c021351',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('507358829','ae602880902c595454f84e1f1c7e4e59',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('783735519','0704966b5ab57f60122c5472e7fd4d72',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('758640499','408572be41fdf688244f8c64cdf92942',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('758640499','9a58bf9d73d73af5f5bd1700477f3a37',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('633177823',5,'{"code":"633177823","created_at":1798886830341,"invitation":"0ccaa249c7c21837b7f2aed99b4f1843","next_member":4,"host":1,"acting_host":null,"lineups":{"633177823":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('951809289',18,'{"code":"951809289","created_at":1798886840441,"invitation":"4af9463228bd851efc4fedecb22f98e7","next_member":5,"host":2,"acting_host":null,"lineups":{"951809289":[2,3,4,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('947973215',5,'{"code":"947973215","created_at":1798886844505,"invitation":"ffaf5e455d3b243523ecc1af4871f171","next_member":4,"host":1,"acting_host":null,"lineups":{"947973215":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('671525630',2,'{"code":"671525630","created_at":1798886856320,"invitation":"24b89aa808b0cf6f4bb39c868b3e062f","next_member":3,"host":1,"acting_host":null,"lineups":{"671525630":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('566825094',6,'{"code":"566825094","created_at":1798886856463,"invitation":"e68711b89365c3f6a0d068d6056a90e5","next_member":5,"host":1,"acting_host":null,"lineups":{"566825094":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('796377000',5,'{"code":"796377000","created_at":1798886857307,"invitation":"a277d91331079f27b869e1eeac07f666","next_member":4,"host":1,"acting_host":null,"lineups":{"796377000":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('472602249',15,'{"code":"472602249","created_at":1798886857533,"invitation":"6f28f8df50cf2939fbe55c59ca053b0b","next_member":8,"host":1,"acting_host":null,"lineups":{"472602249":[],"919596249":[1,2,3]},"queue":[5,6,4,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798886858958,"deals":[{"at":1798886858155,"tables":[[5,6,3,2],[4,7,1]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('503347258',14,'{"code":"503347258","created_at":1798886859452,"invitation":"d4311ce3faebff076b4a8453b415f194","next_member":6,"host":1,"acting_host":null,"lineups":{"503347258":[5],"473718558":[2,3],"385223658":[1,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798886860141,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798886863989,"round":2,"running":["385223658"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798886860141,"number":1,"is_final":false},"members":[2,1,4,3],"places":[2,2,2,1],"points":[33,33,33,100]},{"round":{"night":1798886860141,"number":2,"is_final":false},"members":[2,3],"places":[1,1],"points":[50,50]}],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798886860141,"tables":[[2,1,4,3]]},{"at":1798886863713,"tables":[[2,3],[1,4]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('507358829',14,'{"code":"507358829","created_at":1798886864227,"invitation":"f372dc4f54aac1103cd3de85088ffee9","next_member":6,"host":1,"acting_host":null,"lineups":{"507358829":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":2,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('783735519',1,'{"code":"783735519","created_at":1798886867679,"invitation":"a57fafd0031a8ae7e5ee78eb71b85a62","next_member":3,"host":1,"acting_host":null,"lineups":{"783735519":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":{"day":739983,"ends_at":1798921800000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('758640499',3,'{"code":"758640499","created_at":1798886877945,"invitation":"720b45d7d7ffde95f4002459d4a6c7f6","next_member":3,"host":1,"acting_host":null,"lineups":{"758640499":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('507358829','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','f372dc4f54aac1103cd3de85088ffee9',1798886865873);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','fc429c91a2c73866e2dae38ff8c528d72173dda1ed8b8957f30aafd49c7ef1e9');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('fc429c91a2c73866e2dae38ff8c528d72173dda1ed8b8957f30aafd49c7ef1e9','5e55672d019ea384f8d93a80b3b57ade',NULL);
CREATE TABLE matches (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	party VARCHAR(9) NOT NULL, 
	setup TEXT NOT NULL, 
	players TEXT NOT NULL, 
	finished_at BIGINT, 
	summary TEXT, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "matches" VALUES('633177823',1,'633177823','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"7e4043574675131779aa1565d0b704d6b413f014d496f210b79d97a1def6ad02","draws":[{"label":"doubled colours","items":["yellow","blue","green","red"]},{"label":"action cards","items":["yellow","red","blue","green","yellow","blue"]},{"label":"goal cards","items":["blue","red","green","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798886830791,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798886839187,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true}');
INSERT INTO "matches" VALUES('951809289',1,'951809289','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"cec425148ffe1756866ebdacf4d506969b5d0beab09b7a4f5c79c28946f729bd","draws":[{"label":"mouse cards","items":["1","2","3","4"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["3","2","1","0"]}],"started_at":1798886840810,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798886842185,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,3,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[3],"count":3},{"kind":"trusting","seats":[2],"count":4},{"kind":"detective","seats":[1],"count":3},{"kind":"honest","seats":[2],"count":2},{"kind":"unlucky","seats":[2,3],"count":4}],"habits":[{"kind":"lies","seat":0,"times":1,"chances":1},{"kind":"believed","seat":0,"times":1,"chances":3},{"kind":"believes","seat":0,"times":1,"chances":2},{"kind":"lies","seat":1,"times":1,"chances":3},{"kind":"believed","seat":1,"times":2,"chances":6},{"kind":"believes","seat":1,"times":3,"chances":6},{"kind":"lies","seat":2,"times":0,"chances":2},{"kind":"believed","seat":2,"times":2,"chances":4},{"kind":"believes","seat":2,"times":4,"chances":6},{"kind":"lies","seat":3,"times":3,"chances":3},{"kind":"believed","seat":3,"times":3,"chances":7},{"kind":"believes","seat":3,"times":0,"chances":6}],"places":[4,1,3,2],"points":[0,100,33,67],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('951809289',2,'951809289','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"880f2baa0aaf3305614ef223344241988a5f0b7a7bbda2aa2c270d7ee2260ab4","draws":[{"label":"doubled colours","items":["yellow","red","green","blue"]},{"label":"action cards","items":["green","yellow","red","red","blue","yellow"]},{"label":"goal cards","items":["green","red","blue","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798886842305,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798886843198,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[-2,-2],"resigned":null},"awards":[{"kind":"sly","seats":[1],"count":4},{"kind":"exposed","seats":[0],"count":3}],"habits":[{"kind":"bluffs","seat":0,"times":6,"chances":7},{"kind":"caught","seat":0,"times":3,"chances":6},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":6,"chances":7},{"kind":"caught","seat":1,"times":2,"chances":6},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('951809289',3,'951809289','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"f63f20d344497b63082a43ffd7a8da2471d6fe39f287762220362baae353413d","draws":[{"label":"mouse cards","items":["4","2","1","3"]},{"label":"deck","items":["cat","cat","cat","cheese","cheese","cheese","cat","cat","cheese","cheese","cheese","cat","cheese","cat"]},{"label":"first informer","items":["2","3","0","1"]}],"started_at":1798886843955,"restored":false,"round":null}','[{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('947973215',1,'947973215','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"7492a28c88edbef8947c3ec0fd1af43ee9aa2bb52785219726511bdf068da373","draws":[{"label":"doubled colours","items":["blue","green","red","yellow"]},{"label":"action cards","items":["yellow","blue","blue","green","red","green"]},{"label":"goal cards","items":["green","blue","yellow","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798886844739,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('566825094',1,'566825094','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"64cca87022c68d8bf0db723a6723c80db632cdf9c1d8eaa21abc3332c7d6dbf5","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cheese","cat","cheese","cheese","cheese","cat","cat","cheese","cheese","cat","cat","cheese","cheese","cat","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798886856675,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798886857253,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,10,10],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('796377000',1,'796377000','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"f0faaf1974c76ccb13151a8863c6107f3fc8bc496688519d99502704d713472b","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cheese","cheese","cat","cat","cat","cat","cat","cat","cheese","cheese","cheese","cat","cheese","cat","cheese","cheese","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798886857469,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('353534549',1,'472602249','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"0053d7fa5091a02cd3c1bcb6853369b6369076536812df4c8c389d9a721b1119","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798886858205,"restored":false,"round":null}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798886858915,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[2,1,3],"points":[50,100,0],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('657592049',1,'472602249','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"103472c992ac3fb973c5f904e8a5062c37f27fd5f2fa51c16bf7e4f944ca5a9c","draws":[{"label":"mouse cards","items":["2","3","4","1"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","0","3","1"]}],"started_at":1798886858205,"restored":false,"round":null}','[{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null}]',1798886858518,'{"game":"cheese-thief","result":{"winners":[0],"scores":[1,0,0,0],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[1,2,2,2],"points":[100,33,33,33],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('919596249',1,'472602249','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"f1c79b9ef97582da70e1fba9e2489be9bb32deb67a7aa4adad2383c50c3d907b","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798886859042,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('598772958',1,'503347258','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"e99cf977602c21ecf80ddc233697aef684f65709b2fb53888ff0555129a4aef5","draws":[{"label":"mouse cards","items":["3","4","2","1"]},{"label":"deck","items":["cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","3","0","2"]}],"started_at":1798886860141,"restored":false,"round":{"night":1798886860141,"number":1,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798886860665,'{"game":"cheese-thief","result":{"winners":[3],"scores":[0,0,0,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,2,1],"points":[33,33,33,100],"round":{"night":1798886860141,"number":1,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('385223658',1,'503347258','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"1a27da5d028845c2341f71a359b5f49a161418d7f3787893d35d906c859a96e4","draws":[{"label":"doubled colours","items":["yellow","green","red","blue"]},{"label":"action cards","items":["red","blue","green","yellow","yellow","green"]},{"label":"goal cards","items":["green","yellow","blue","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798886863713,"restored":false,"round":{"night":1798886860141,"number":2,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('473718558',1,'503347258','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"10974bd75e830288c8b777712e145c155a35e2605d75415a116fedfbf58ab240","draws":[{"label":"doubled colours","items":["green","red","blue","yellow"]},{"label":"action cards","items":["green","blue","red","green","yellow","red"]},{"label":"goal cards","items":["red","yellow","green","blue"]},{"label":"first player","items":["0","1"]}],"started_at":1798886863713,"restored":false,"round":{"night":1798886860141,"number":2,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798886863989,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798886860141,"number":2,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('507358829',1,'507358829','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"6f62bb983e2485c7d212d9e28930fc8bdb6fc35b93a6c31b5a7bd7d4689acfa0","draws":[{"label":"mouse cards","items":["5","4","3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["0","3","2","1","4"]}],"started_at":1798886864481,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798886865128,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3,4],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[3,4,1,5,2],"points":[50,25,100,0,75],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('783735519',1,'783735519','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"0947121e19f2e3cdfd48599db77f356f8a8171aad2a8ff4df0080a4fda047005","draws":[{"label":"doubled colours","items":["blue","green","red","yellow"]},{"label":"action cards","items":["yellow","blue","green","red","blue","green"]},{"label":"goal cards","items":["yellow","blue","red","green"]},{"label":"first player","items":["0","1"]}],"started_at":1798886867679,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798886868292,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-3,3],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":4},{"kind":"exposed","seats":[0],"count":4}],"habits":[{"kind":"bluffs","seat":0,"times":8,"chances":8},{"kind":"caught","seat":0,"times":4,"chances":8},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":0,"chances":7},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":1,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
CREATE TABLE members (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	seen_at BIGINT NOT NULL, 
	next_member INTEGER NOT NULL, 
	gone VARCHAR(8), 
	PRIMARY KEY (room, member), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('633177823',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886881714,4,NULL);
INSERT INTO "members" VALUES('633177823',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886881741,4,NULL);
INSERT INTO "members" VALUES('633177823',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886830710,4,NULL);
INSERT INTO "members" VALUES('951809289',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886881869,5,NULL);
INSERT INTO "members" VALUES('951809289',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886881876,5,NULL);
INSERT INTO "members" VALUES('951809289',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886881884,5,NULL);
INSERT INTO "members" VALUES('951809289',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798886881893,5,NULL);
INSERT INTO "members" VALUES('947973215',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886856157,4,NULL);
INSERT INTO "members" VALUES('947973215',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798886844685,3,'removed');
INSERT INTO "members" VALUES('947973215',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886844720,4,NULL);
INSERT INTO "members" VALUES('671525630',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886882016,3,NULL);
INSERT INTO "members" VALUES('671525630',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886856438,3,NULL);
INSERT INTO "members" VALUES('566825094',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886856672,5,NULL);
INSERT INTO "members" VALUES('566825094',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886856694,5,NULL);
INSERT INTO "members" VALUES('566825094',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886856604,4,NULL);
INSERT INTO "members" VALUES('566825094',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886856654,5,NULL);
INSERT INTO "members" VALUES('796377000',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886857451,4,NULL);
INSERT INTO "members" VALUES('796377000',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886882266,4,NULL);
INSERT INTO "members" VALUES('796377000',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798886857443,4,'left');
INSERT INTO "members" VALUES('472602249',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886858028,8,NULL);
INSERT INTO "members" VALUES('472602249',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886858079,8,NULL);
INSERT INTO "members" VALUES('472602249',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886858090,8,NULL);
INSERT INTO "members" VALUES('472602249',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798886858102,8,NULL);
INSERT INTO "members" VALUES('472602249',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798886858115,8,NULL);
INSERT INTO "members" VALUES('472602249',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798886858127,8,NULL);
INSERT INTO "members" VALUES('472602249',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798886857997,8,NULL);
INSERT INTO "members" VALUES('503347258',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886859949,6,NULL);
INSERT INTO "members" VALUES('503347258',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886860003,6,NULL);
INSERT INTO "members" VALUES('503347258',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798886860028,6,NULL);
INSERT INTO "members" VALUES('503347258',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798886860109,6,NULL);
INSERT INTO "members" VALUES('503347258',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798886859868,6,NULL);
INSERT INTO "members" VALUES('507358829',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886864475,6,NULL);
INSERT INTO "members" VALUES('507358829',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886864561,6,NULL);
INSERT INTO "members" VALUES('507358829',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798886864589,6,'removed');
INSERT INTO "members" VALUES('507358829',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798886864622,6,'erased');
INSERT INTO "members" VALUES('507358829',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,10]]}',1798886864466,6,'left');
INSERT INTO "members" VALUES('783735519',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886867732,3,NULL);
INSERT INTO "members" VALUES('783735519',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798886867680,3,NULL);
INSERT INTO "members" VALUES('758640499',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798886877991,2,NULL);
INSERT INTO "members" VALUES('758640499',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798886878041,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798886855905,'9e28993a393b6341b99c118e0194f51e24b5530c0521b08a317038c755311f55d435e268adedb5e99df901f0425297de5646109c6f5d5eb73c44f6194c43d2dd6a45e46504bb58e714282e3a7eb46ca6facbd0ec2a0569dc3f6a39b7d97be5e35af2ccdea9c84ec75832bc3b95613b2d38c3f389769f73eceb2369c7c0c06f93d4589270c427197e51a16bd53b2a63e69f0425ffda22b275e102f569a6f6e7c689f191c20376ba28d9d946ecbab861db3845038b709bacaeb4fb646b207a0c71622ecc424c1e4f54a34484aed69a712d3b020994637992865c1a7281ade1a6b03d3674b6e4b334da36439fa72bbd8608ac3269e0b4202b909543afb78302a2440b94e3d4e714ddc1af8eebecf5f37081885816999e1436c2dc2d83607c3a63ab2f2951a73613a956b07395fa2b80976b46a4188f697d36196b44ec3858e0931f741d444b3aa219a30096c96fdce38c97d87374e61fb15f628999346880deb4b5d01e8781f3c291f15ea429e38506064a7d7e7d0d689d7e2e945bee39fe4636da40b3b5e29efe5acb9d8d158328b0ba08ed298882c0973ac71d4811806e2dbaf0c841c503f77e42131920c0b2cfc3bb775c7baa1beacdec752b894a7e76ac9289b85ab1437276f6e00e96b41abd1eb4dbc9ff6dab4dad18d5151bb5bd0f242ab5c79fbdcf4436f4e3d5ad225cb0f7bb58e9b349af6ebffd684ab4498b20fb5421d95e0e87a899683d56378e5e6da4c3622d309ea252b1db456bfa7b4bd4fd689fc38091940f872ceb9132fd5631efda0961adbeedd43d34669060c40d760044d9d1e73726cdb373c49439ffa56530291cf4da8e086b465f98cccb90794f522fcfe5d56aebd523104aa3bae7205c60d9048ae509c32f4193adc92cf66e4ddaf6da2a8f635105aa4ab18d60af5ecf2e8709e506a2e7cea1a16073080412676a190a4552189c0177ce6405712adcf24c738b2292399400bb7a35bcfa20f987b2c1cc92c7c116745585df36689f910c414e75907541c1fa531e63baedc0b0c89c4423468ea6b6937d2e3fddb1b06bc39395b426b6b0f99281bdb7f5878a7cbba741f511eb3ccfd053554733b75615222b8e6adf020be126fa3207e56bd0aceb9d5ed11e3b6eb6be831fdcce62b7f4bacf97d9bbeb08074e7a8e64fc2a3c26e1ac8a5e7465cf3f06fc317542e7e81f118286610bc9e222734469a0851e6dfdb74b8dc7db672badca8b971e5e0fcc431ed0381c52762958e0cc293f05930ecfd50e9bd5f2e344a911ce9eaa9a10728c4daf8eb64e7930cc07c5d8e434c8e8eaaa1af73577a2fbf54ef1d5ce9da60c7e09799a4bb9aa6af16ea656fc41474dc64e8f6c06ca14222d6c926edc52692485a47b3ccb83371017f15afaafdaa3f84107fc7c4bb7fb1add28bd262136274687ee9a28955f3c01121c65603c0997df975731bfd1ce335ca23f103086ed6541b101cfbe7689266649c457e6eb7f12fcd47d7012d2f3436b43b6ffcc225f8d29c7b333be8e46ef8612c8f168a4069eb687074394d2a2ac59aaeb6ba62c11fbe036b27d50054052fe22b890df474c5a9ac2d829d707f25933b54f7d47b745fa9bd068a1373a8b5dc4e2a46f2f1a8b1e69b44ea091bcb8bddfb11bd0be82ec6f259318e96ba16f78116e31d3ec6beef1f01401dee795591c8469b2affba6d2abb63caf8aed4b4d0964a884f62181eb7bed9505f4a805d6c4c6fca85100b9244cbbf9a6c4af2343a5f7340158f44bd87409a9491b2f7ddf4caa2ce2129f5502c87c198d2875e76d965dbdda59f789035126c7d5a05ed6b0eb5925c582e88cac4e81645e964d403cd984a38188c21e33dc120cd6d2a6213fed327c2050c59637262c0784e3e9e43293214a59805edb13b9b796a858c16911486ccabae091425cc4e075b0a62fbd6d65b0f72977556a36785f8ac04e6a8cbe6795c76092dd14bc11a8623c21bed2da7f7ccc8e39e626b3072c4a4b0c5e39a99008425008c223286c5f598f7deecea0b48da3d1a06198693fe74dcf4920ef189407e089781fc25abfebca2d606711843f26b9ee680d92f866865424e016bb383020abb3d2a93b930b11dfc78259bc423a4e5fb64be3cecef07f697acbcf7fd5c1327a63a23eb9a02aa8f2cf0aa560faee6aa87218ee223dc619c52c7516d5ede08fbf2a15a7a36a1cce2daf3aaa21acebaf801ebf19a9cbb7f4a5dcbee5a7dd55440ba29907591a9e00fcaded9097302425e107bb564029b2d6b47ee719f68b5781928496835f1c48c9a645cc0cf995098ddaa9ba82aa2c0fc5953c190001971315889058d1a4b5f4790cc64bc36c20b2c3c4aa239e996baf69434644efff3e89112b199314c4cfee5589fb1a35c4eb8610ea31ecd549d2bb0b8b849e3a05e04a6839dbe355bc9dfcc5e54ceb7c5c2806760fcec4605452e7eb502e9b964603e428d49b26b6121c26ca22e91cd6577f088f994a59b9fe5bbeaea3f1ba4a8c1c7a838e40f7fa5a9232b91c704da203a7a2156b18cb963423208d83e40b91cf650661edc3ded4e593c48ada7ce874c27821e1ded168ac3701f9cb74caf7783231fca4f1257d7a43d88ad727e09701a8f7caca6f2287e491eb1fe0bab698cb07c6f95aed196af92f2f68743d1ad0c63ba48f05e6de83a1c9327c2bae627aa554991c32199cfb899dec8cc8c6cfbcbbffdb2d3acaf21c558000220c7bc6ccd2624632c4904a4c840041b49e356d19a383f9785f88833e44bb84e2f8e110e89d763cbe8ec52c46eff7808cab169a6d29491278d0238e2928d4cb07417c5c1bbecbfd3f85ddc8649964904a6af47e6539b726f3b270174e95dff221c33aa926e4aee1aeeef6b9f4105ce433bb437bf38c033d03c022ed3a77e520425d1919fad9d47a364a6043fd962546edba4e49920042d4c14791548eaed51d3fa461af1843a8a1d4a162e97cc43380fac74f4b8f974444829620dd108493125480a1a81d26be01236b4226103c711875efbf5a42de37f3253ea7f0974eb93d0b7a6aab281de8aa699f40c9131b2e17f29989c968fc1d8d9c1e2d4e937781e21d4eb5114ef0f4d7d1698db8bd886b8b2e501633569483333653cb9d0d4fe135590d7e30944d9c47584fb2445e96be9954c23cd0707bde0d5a842d7cc47c49a2c30947133be81f44fe27609460dd8c95ea7b2c8907823358ffff81ebac3aecc34a74e0a95fc3d765e33006123d80bed5f025c0e671b32a3ec8154b3aa3b52a12be064379f17d075463a3a4a45b20947d094bacd6f7a8cc411a31d8ca3a24bdccfb0112ba950fd0074d4a8af4d4cf385ded816e0de2f251370dc2845031f6756f5a6792b82ed86a585df828de3935eb6cec1ea19e0d824dfa6a9dfd1d165db425ee11f3759e25871a4521a65ff3002af5ddaa9ac0e0aafae98599b4f7011dfdb5bb309b76bbfa91f652cb48499ec5f6dbcbcda1e4c97044d500d8c18be0874a7ded3dcad4b479f20617700b00664a96df178d0751b57ebe7219378161aec5ac7a0c74a6de320fac885da7b2cf03663afa69997b8ade6fff43dab59266802f1e55a9924a8bd65072b23118fd8c1d10b3d9465f35f8a27a8c0b1d1c45d3d0e44acc6a3ce8ce3b8cbcdd108489769b04bd06baa28b36bcea552ea34aada19a5c26dc32f0a364f803073b8cd983123ee49fcc64e164ce503069a023997a720be18622032bfa396bd40a5cf8f6fce71118a0f01ea3d3c0fd3cca6d2844bbb82c4071ca9798d8ecbb4c70b68122f4efa143c8a12bc3b8e8ee00cf7609c18b740f10b784046306fa2ee423de208b65df802e1877b5c6df86136e086ff6600359f61e279f77b205143fe3d4e84a32b890186f31d98d48df62b0727cef7df63861c5db9683f8f4e63c61dfa3e7fafcc1571d583aa5f867f34aa5adce39c5fe27a3db63e4c75f10d1a017c6736e6e674acd124267240804c0fccdedc2c12da711dad1df7e92786bcec4814994fc9da9ed0281faf7eb38b2f76498cfdfa4d5db3525c35b5b5b6bbe78ed405bf8ccc4ddb063db2560c94fe17fc4e64d5e36ac609d216dc465aa096bd5be71f9ee06c950d9bd7a88fd303625ae8e7b8bb259f2de8119b24755c410a3f87bc17c6a15b84a20d42215604f14e82fd03b489bfd70242e197d45a8594a99e9c004cf5ac90eaaa1bf6bc18ee075ce499566122c7b65bcdf8405409c75e0ecd7f3e5b21bf8326b73408387025c2096f40988e8a985ef5de5b836884b8737459cb9635b62e1ac21bf0abc43ae9cfff847b4a72e823e4dff0576f141d14713427ba90e82ce06a68f0a0efa32226b2385b32f22a4e168c2fefb29caaa3869aa0c8a478122f2e75930b302f9575b90e192a7613bcabb0fc2fdc7c2bfe5eb344b61d05ed8d228eff2da009419bc65d7f798e7e9d7ce59b977623608577800da4334b65f07792aa7ac6b885f01c803b455b2afcb8f2669e17b4da33b3b51a6d745e4b01a322a66f7dd9b646e108845838480f713e894147d31506f041d22cd20bdf9d84547ebe2b4a2c745efc7f38d1f37e527b1a3bdbe514033ac5e0e7c7498748bd712d223bcdfe6f63f8d0e5dd024e115b582354679f726874ba2d5aafadbbee264888de37d83b6d88adbc7f9d4759426e4e19e9297708c8cbb44cb350d3b49798c8493f0a615c70a3518968cc1132a08384dde3148a07de9f9c17cc26b785461453b25e2bb30a7278b9c76cf411f10e47fcbac53c73fb858dd270392f72cb70bd675c556944817345751005cfe8a80eae318cdc9ce4de70345fd0fbd702bd12c47a9741b9c804cf98d40ef00945e99f1b45ccadc0bd20e7db3c3ea21e757beb610530bac8848d91169779cb3e4cfa4e72d0ce737c311cbd1f62445864def576fb0c4b8bf7ac9e1f64be42683b3214d4c3160cbc9e8e5f0454c4c31be6bfff256d03d8adc7465ade3c90492f9dee47ef187ef78b5e6d8d01c57264d9039e59932d71c744eb06f7bb9cb0586d39d206d08aaece5c8175e021d1e7effbe7e537905180d91149b387d86b47bba0ccaa75b30acea2f4e232598dcc47c501229a9f56523f35b4b74288b030b2822981b5d8338531f339b9b1cd831b96491f5d418115653384537f5f6e7eddb236b181e50e4a356b521bf19335054e5d18ab632edca33aa1f50582d69044de656bb26f3bb8ffca85ab983a8f5d50d9512198005eb17af23a8d0a76119a8a15b5968b1c11a494bd7231a9127199d49119ac7fdcf7ada9075f4a723e2f2daac8965f6cd6fd0d30392d824e84707989fe686c1e195a19f422ed016d0f1151f4af70d150284927a057f0a0faf2f43ec556bc200a50e07e65570d28d44a5263c05a37f0c2bf3a3017a90ce62127d2352da178fa6231791e3fa86a8a55927f21538448fe6cf424e542605b39ee46cd886c416843fe79a9599dae714f4da3fba44e272bfafef2639a6c3bad62be58f37e260701ebd3580b5072bf6e60652b0a3b5af005dc663ce2f652e890bd7992a92c7f4827ed46860ea860bd85951b3abd2e4f20895bc9b20fbb939d5417296ccac9f08e8856b3f5d4c52634398c678d71cae6b625007578939f6a01562168cbe5e3e912f68a213d634f9ffc0554d77a2fdccb10f9d40023c38c73651ed4e4bd65b6a91956df3fa6babcee60109c54783bc008431cdf74069d7fa44731b0e6f3f1f06587b0b90b62da2d71012c4c7be77eb06684d095e454ff58b0ff4102aeb58c2e1b68361c205dd9d1f3b6727525e76f48b3436f5104e8f88f90230a4d3453c20fd979e0037b9af94df97585a187b5ff103fa8186d43aeed886e71d457219875eba9957f27756ae9d41b99ddcdbc954bbc56aef1c1198b2fc58e301ad4688fa3f5ea4480c98e2f03c03bc7cfd4e6d6b2c6f69f6b11927feb9e7692bdabf10405da4af4323ce473c5640425edd8ec14dadc023e8396c6dfc5977354b382fe9a91576723932e6f074198c578d619130660d2e8d96a9ab1dcb615b76c1f81aa2e4e31327f154b83ad2724aa1008e5bcfc1a7edf1223ee75cbbca37e6c9fd917bba735f8a5989419f9a410ab7a974099082312b9bc5da74fca076ceeb290be543975625f2b15656490f8ba41c0db5f013bfcf30ec85fbf024b8bd53227c16e079a51846547d4ed51180acfd4e7e2da2753879fd997277de6b7ca5c09e41e296cd2a9c2dde15737cdb73f714f2b0f34d2d13648ad7ca502c5f78d62c4460a5e53c21532955cf2cac24d6b504f434d956fa7cf0ba0554335594cb2b396a15e7d242b414b7aec321e1ea3a08d17b0567949ae0db774f3db175ad99532a27132ff7a85f0d28b2beedab16ab175dd9e18c92928c0ee71b6afc3bfd1843f20e17eacd5fb1563cd256f5eb43ed8c2ecadaa05671030a85d96edf0af7a0e04c871946b149fad58264c2530d0245b10012609701692e3c083f3732d79167cafddae15d48df83231c4f4d711e65188839c24f79a5f21043cbe17f8b41c76080010ba98ccfd4285fb6e35cb436c61d5d4d768d8468458ee9925d90f0c9572f0c5c6d7f4e85d8fe472d3360566ef334c4211eb26c7e2ed74bc6859e52570174d031ea91762f8f578f3dca05c7a0ab06ee16a7f1931dd423ae5bd4dd983deea4342502c92123d3b9af2f7b229f26aa4966eae6b195992a9c4b94ed4aa264991af7b39274ce24f7a4ffe90fe1756f2b71095b77d19f057a49f643bb9f799156f687ba70061d232e01cd0c556baa014fd56611bf9f506bd3f939895557fff9314c4afbffccac0d7ec2c455e5ab108b3f19fdef7d98506ad02669d7b2a87ce78094caa55224b42012af70a67c09601dc7d756622c29041fd0d73217cb5b1350f92053808c427ef53bb07f4f4d53268db81e44bfe2ac8bf6a365702604bfea7c360282b8bc4f82301e48bc2d422e84601517bc12dadf0c3b551d7ac25b2c02fba09d82a3515e2af4ef242eaa7b9943b15b6adbbad410d0eb6b97229211590915ed3ef90a4c82d29df4f7cfd0eb14715cb06b82eac2137b13c4479e45d942720a3572611e5d0f99bafcdcdb647be99f39c13dfbe8295548d8a0a824f88f90b73b8cb9b3f21f8fee1675d003c8bdbdc7c7bc6dc660018a6b041b17f4228a5aa39f88494a4d188880562e0baef597950dd60edf363c5a26a438f0a858c3ed87377d10092231b8fc6f6fa03ff2db121db566a73daa6ab2f25ade2b0eb7c8ef24b54195f4bbda4d439dbe35f22ea98510305509b02afc3ae06f71fa5ecc9fa901687f9bbcef750a3ec46b4827000c3c08e213fa961f3b19d2b358b6bb36617a6332665a7af213489d40995671440452a6e9d989856e1227b57d05c0272f67b3b9ffbdd01223fa3a74ac2d8fde716b07d8a84cce156158dbae678816ac956701369d6deda6106a7c50f85fcfabed0b999f4a79c17bf4531474e5259d3fc28483d9479545f332859ba762ea7508f077d5e201b4e3b08f4dfcc787d181b32055654f3fb7bf8e53f732b5603f757002f79cf0bef823748842a7bc00048509bbae8b3ed16356738b0f87c6ed41908432aa9771b9a1ac17941cfec50c4e2a624ffd3f476518a90afb079d41427e39e792adafa02baa8a36257613974ded40c1343f40604245b78be58a4c2f785f785dfa842861a4baaf99e4230dbb14528a79f3d1255856c7b2150725783110b2942eaefe041b9bca703e3af30511cdc2f4cd69b2d066b6398f303f6d06e85d672b6388a33ff306ee58c2928adca65764769f647d31ecb24e4517f201acc2dd4548a0408075843b271126de73f4ba2dc92f5154d1191b72337a06cdcc5d27d25522aaae228feced500fa40a822dfdc010a5474ae5b33ead92401bcaf146d6241edcbc49ac7bca120d50da0323f26db6e3e46e35a31bbb45a7262b7dc079a14e25a92b66b465742e44ac1508ed5d20a79fb8253057adf6355286b6a653cf40703c1b7db948aede3d2a10e477bb9375285254686167a8064e869f374f2afe2891552389316aa136a9a9653335cd7ea8c5cb18178d0be6b0510a76a6478c1f122f2ad76948fd05d17a0d6ee017d4237c54bc3c2c4c53b6acd2c8bfd916c187ce99f3493d33a95bae7c04510644df4fb38787d001d1512aa9a03c0b409f2d32affde4b31c12efa4c1c14c17b66746ad5787ff5ff660b3fb68e6bb993b602ad2d637134883159be3318e3ee75a54326cae5a1e28528c724d4c1d0e179045c7bb2d6fa02bade77de2c7ef36fca71b2e0637e41820061ab7ba5b8fe431519de7a4f4c82f88a82cd52afae84b174df37b43c5d7e637ac90117fad8f44e711e7a8ae9dcfec76a9ba90df685fd99bbae68305fee35cd38454b0deb2efc545f217a2f8966d65600e9040b0cee75946bbddbf9d1ab2d961ed5099410c0bf339bd2853eca9bfb8daf9d8500cef46d02f7a53a42669a2022b123ed46893d672e5de6bebb3a61acbe44d6fc5be3120a3ecfe0591c674cce5fd7e94ecc4bba84bfab9759c53d466aa1b5ec9a1de8821b4f861879a851ef5918a663c43451d2ce41446afcc60e98a1637a0ce95518d03d9025bb1ff9271f0d23e785bc770c5413c34835a49414aaff8505ae9855aa12eba35b97787bbc83574b3d4f5486c2d932e2ef42abecde87b17006d44824354efa691bc167199c4824323ddaec2ee0e056ab63379cd57e679bcea136ea615be0cea6168f1263f7de5bd36e63c23694713e0103c3e162387269b65aa04c75c9691402e5d5ecf3c1b9e381cd8b49bf116026232ae667daf018e22652e1d9f4d11a6659983cfdc79fe7a6760e7edbeed8b611c8057f44b9443055a67bd4b6d784cc45a9e96f64e407091060140b79ae2a76cd5c743e17ed1b4cf934095a2c728cabbd949996c0ed6067eb5417920131643a927ffce444afcdfa03874020735c05887cde233afa72f7c320dd907749b65cb9cb69536a3ab5fb4e65385729dfe7da8a9133c96cc7e38a90feeeaf48d4eed7be4db017ecb9451a5de2d33f8ab8724804c97e967626e6e40cffa2d89b032aa581244556d8e7d665874542ccd476d1f3cfbe24b77254f35b3f3e8b1a52a0f7aa5027c672ab25de9801dc4a8bf46d1fdc7e3c08e4a7d8a99f8bd6e471a4fa431140ade8c704e48f86905f31d3ebc4b7727ba31ec16d5fd769e3b0868f91d06606eafb64eb9dd04255bb57c64bec44145c3c0c3864ac980043af0b94faecc0c6ccc46be6450e92201f3280dbd2b75de488d63ce09eec74adf1605dff8669b62cc06aa1da894d7e8d5853da24ef1e0023157f56e1c335081c82100a1abc72f0afb73f64cb6aec00cb13685ea2a3a7a24b4efa50d236be0755d9afcdeda86d0349e743508d8c0768e950c2f5c02e7d717b98a66f50b7176eb458271282b1b241ca7bfb13a55159afd898c105b00501d12ec8f982b201bf09e084875b0839f75ba54be07720eaddaa003d33a44d0974b8a7ac5b5c55147885387a84b93e861fbee3e8437169417f888237c48e307e13f172306d88967a6f7bc91eba2ab0c80faf9a0536a86adb259f92fd132cd8a88b06378b6234d1212b3843935f17462c52b4ef42d04825a087eef809f1833cda4b76f2d00614fe7747cb52f8bdf1a035d428a36e677ac379bd957f9324129cfebdf1e7567602d3efcd984e2189ce6a4740b36758bbda1689e96ed87d3461c81bf00d733b966872695c96080acf20233de75156ddffba1d9b07b0dffb654bbe0ee6cda135c965afae3921d65e130e2e8d623859f3082424cb13b25ae0d9aeb1e67a9e075eb9435df3050ca77e9d2c967b5b381a1e62e5e48650fb0c017ca2ee87d477158a45a5ab89b56042bb280e9b313fa54164153ba7966d94a6e6034a991f8663c075422cdd70baafdee793acc21c5e5100fc4c7eed25060ea909cc7d445494526dd61de63dfd2b713e0eec69ec9edc41f2cd75873eabbe14342b81772ad5a9d534f71a01779df08882b95e1b7e4e936ab86f46568d533258bb25fd778bce1b7cbc90e26a28b1d4aba0422d05f2af097f2924409f362deeccbd9bc26382f00b33b0b9649140f71449fb397d4ecbab7e7f620f762f04e777d5d00c9eca08b2fc5fea2fdb3f3ce7625dc5b083b41ed1da29a428c68996c0d559c34a5e7d9bf601a56df9e596e7a5375b0ff070b5787a101a03d445a056f777e850e02e9b644f6872116d7bb8acfd22fac8a67bc3fb2456555a488b337bcd27b3eccf4767720824bf35d6a5364048c0b22ef7f700e9f1b12fbe70e55601e9a29b873463d34011b4614c0d692eb584f497a87d75c9327b7be62511a191f85d90047abc130130e689d70071c611a42d83bb0b858903badc95f74a4edcdacd0446055dcca9644d7f1cefdf457d822de4eb96264726488be61919b41aa3e644894e1e83c2a13a4eb847a705c6ad233e65949c26c08307c5cae4125bb371ffab1f7e8a6fb7937999abda5bafe8f4ae8e00029ebfb86c2e06cdf2d5c52bce2cb67665831abebc66e4a0f606532dc4447e039ec0fc9a5c4403d772ee072f31c628a303fa5537db1c7b28ada5b35c527d30ac986c3e53e63d5565785b7dff79695a26233dc7f98e8240782b6b5fc1bead3ed53cbfc73ec0bb85480ebf91f4ff9d386a771926ebadf9569eca89f87f7537f65af8a00b36b7d6f6ea2d6788123146fcfa01ae9859e181f6ab6d965fd91696de0570de1ac2bdc0c877809c8bd090e65be8ab0fb1d190ed2baad44e7b699c00a924f9f0d7f579c3cc683e6ae662ea9ba2109b595af361f29c2813319b9060f835926b7d6043da646b9dcbf4617bf561191260b13f183d279b6f0303d452c7b338a70c254697c86359f91b986b9c8f73a22d07349777b3b03b258bd4f31e591f45a2b2252844f01be468bd0828569fc67c01146f6b4a6d20e019484c67fca4e826635ebd5ab3953577e240b58c61324fd3d665fef3152d4b7e59ef88176bffcbc82f22953f0fa262741bef63583820c3d7b26eb0406baa157aea90c8ccd11a59ebe5deeb578fa748fa740807890fdfc947202d2ace2f780d1d06a518de2673423c78a2760528caa51c16eb5e3982a48b6a258989c9e3a7d0c0c5ca2a5965603c1fc6cef5d8bfd333d7616df33dcab91edaf26020ba2d7a12c852fbd55ad59233bb90e743fe2cbe9be2be4826197faef9d791fe202478b87b5dedbb5a0e6399f3934c96eb1ba1fda77f23633ee62a300a44cc4f026397e588fb4e158217ac81bf8cd4fb7c561c59a38f3b7bac82b113f62d07c87d176b319aaaea8cb7734fe8cf304cfba6f0f5fd608feb139f99edbf6754b164b42cf192d6f5dd64bded0001275e32b4d4cb9f3f6226993e8ec25cf936fcad2c1f2cbed927c3c4b129b9a1b3322ec6e392c6e3f30d4a1bb32019e6fb67962a1a2bcb22b7f44639c7da180f74574e024d79af7c70a4143c51a5cf9a6453da7e7bf489d55bbe82ac4983660402286efe21222e5db5cadee9c7eaa5ea03cd86be7d2492c2fe7c13a540d62f38540f4d2bae710adfcc876132d4d42856d5974f37dce7ec86395e611cc91c20e1413eb1db1eb936765accd60b93f27e195a17f98c5a6faae67e9dcaf2f0c49a8e734bc06c2fb4cef2fa57d47d4e856343dfbb983a396f668a68086f6a9000d5278c878b75a40ac1ceba3d0a9478a559f6b2034c9492f3592aac75553475e7cc37927d1e73cb9e023f18914b6d11610fa47c0eb0772f6e17649473ba31745c4daafab0eaba41792bce89661feaefff64424e471e03656911d6b240de1d26203241cf3ba48329b3a08cee3ddbab84a71a0167e309326957b74543b2fcd48941c9f1975331f9d332977f55eceb9421d2c1f2229b58352b3a965ab62bc51f501a1503fd8d07a418e88e6fbdc99f7e830f3771d84934ba23e8ed1049fd765f45d84507b6668b0c45f685ee2fe9ba59aa4b7de9ccdf369efe7153669b75d2defa89f3a761f2c4402b1d12c7cf8eb1e6917ec297a97e7869117d04626a30d1f217bb0af38ea040143b47d750555696252e0a1f8c6213a92f9b0072fd7b90121eee63dbc6cdc5a6a6df02cc51c5026a98ff710e3920aed1cda257fbb9141acee06af65be7f3d64694c15a588cb5ad1fd829ed0fdf60238f4aba8600988e049063ebee32747831902eacefd6674414b0195fe511e3d0703c69f7c25eec1fe10c06f89d7bf2f8bdb4aff6e939fbab69f85de7f5e015dfef32be0e33b33ec7e30851efa765819a92dd727daade851d6fa77368dead3bd4210aa4f4d8b83c44b7f47b8a5537912b6216a8054f0fe010ea46672de0405d77e8a10688994768d539a6709eddf35717545f8acf2e5b0377487c23c2019faba3390a5dfc308c6d560593e0a9e02aa3c3ec9ac3fde062c0733ee1effefb29acf33969fa2fcff1bc5e28b47f638d30904f2a471ec8a990d08e53c4bcae679e43dfb21611c7cddd4966e1fcc3e1f5fbe87a299a604ab6a6b526ec5f349972007782fc6a2bd490cc3525ba8346ef23c07f172749af1e602935e6f040cffb9f541c08053134b22acd6aa1ee1b58f47a2105d58054df58bafdd385a6e56945f84855e82881df06f6d9c1a1bfddb94c0aa6ce150efc565e0dfb15c7d79ea7583fe0eae4f682bf2019cd9857a6d1a6ada60b4654f8b2c43be8ce71e5e0814ce3dece3e97189b7c9a45c79a647d39228ecca05ebe9632359686244afb058f412fb70c879d111aa0860e59dea86079fc64cfa70e0f34801d024e494f406ad5890d41601c592407b5bf698df98c7646ff77378d1e0079a4887adbf775dcc74e6c5a030b5efe031c8437ddcd41d3b7608f6011143b4bb37dbfd002e2b730f43905a426cd76a770c65dfe435395012d9be952c4f4211c6e9abc775894d75272c42e3867666ea2e7f9323561e0735cbeb84d81642b80b1dafb7c176b29f1f47f376efdc7d29e3b20fb60d9a9941add71e0b21da38a793ae477203cbc1b4c292d01f5368ec2b4ba700a55891b2ff1a4acc696476520b15b71b8c6dc7c83630d49006cc54402a2c6f50e29d4c9023a16baaf53c6aba8873dc5bbe912f8727bfd6d51a877bd2377f41c43f177777c2d174082ae71e01ac2b68da331e0e5c8d30399e1d20e5bb41e91ca927ca9296e0aa7227f35edd049c248da6f54d32a073f12990914dab91016db7f415471f1c3eb16aa561f16cfe0169518768fa6a4267034c999080a904a2c45ced021dfded9b5e8ba044a5b443070dc8ef873f93aa61ad5125c5f2132fcc9547cb32a6ee9088e0a9abfea0e751515b19917d8c8b376373ea06a6cc03ffc333fc548038f0d95dd7bdba6cdcad38c002fb2ab6a06073f25d221ea0eda9b2930a8a7c065c674132184ce6e2ded2878fca5b88e2a8e45d8d42fdaa06d2966ec9623ad1fe493d8b9c9ace54b7995ffd32b2a286f1b55ccb95f5579735465e7c07add8a52e1f0f8e961214ca9e6793edb30b333a578d06ee62191e6a345ca0011234e124c6d882a45627ddbd4aa980dd9e3082e2b63dc88a3679273f0b042012856713ff38e50730252a76cab43ce20bffeaa0fc48b0f4a357a5e48f9d50fbbf998954cf3a6238a543e51ecc3be54f95e2efb296d6e3870211f7437e0524bbb0a26b743cca18abb090252f7c8bc808bbe914be05029252ccd766504c738f4be8e55a2691b5264bdaf2b0b4994d93ed73efa720a0796239638085288f9050a90ba5647b1eafe9f5c0f54ce1ed85056b1d92fa833c1adf5137f48657ccb6c23733e53af2db14cc31cb2c818c249d7066b072992b6d8c3158cdb5b784687f638917384d4c94093d751ff55754a3052c6c3b5f8bda28e741c98871364a9a69e0ffe1bc6bcc9293ddba383b46f056e5bd68276c4adb0ebcf286e80afd1fe84cc19a7865caa789e0e33713740aae778d3c8e847498f5b50231b69d125b1f09f51fecafdec700ac7316e11a662d0eeac54eff2a6f81c6084c5d7796d4b5e99e2cc90405cd6740b179af07684d5fba7551e6db575d996926b7b14ddd52b88a53c863ad39f52afd7b52bbda79697d46639ca392f2621b72a55681c3d26b1d0eef6cd2292a85663cf07f5270b60407b22f4f78c9aba7ef9a57844374a1749edd35dcf94cfeabb98078337922c198c0363592e7b21cac57331a134e053716cb97443c7c56e1b13745eeb007ac4fe0d8071d8d495d0bad37e646c76e7d862a5e1b823a4aa5ad389aea82c85eb3d52e9cb53b67b78d52beb0313b91bb79af10183e32030f10d81204a3bf3fe5889e6d812167a066283db4ecdefbd7f3fd355b737e8ce21b03ba6cdc7d571f923d89ec52e098949ae766434927e94f7709f5d88d72801d4e670a33debaefb0079e31edc779f8309efc5dd8e8810b4db8e876e61b1e9e0b59f92a6ab585b56e238d0715c4591333a90782b3ea637febf9f2852e37f2df86f34afd1f5bd2275b16a4f2ff3c9e6fe033ff169161ca98062d6f02961e4cae5d700355c058754d496abd0b21aa7f26be6c4a07a04da0a0a466db981db16e1f6618df4d6df2a2350ae917de538237bbec2bd795dab28eba54015060cee19107bf9fc297d1e5c4aa984c461fa418bd84d64a063b8fb4362f9f4eb5437c23d08eae3ba3561313a94208f5d1519646907b16e839969bc73260d7071bbde65becb2f1579c1f2451d0f585cb6a92866047a690eb6c8b809bd9b8a64fef905444b1db0e289845c4750a15d9a1cf3a93abd97d3eb290bbf94d1e2a443f1ae48ce2950b1eaa01de340ff3618152ca203fe4a8ddadad607045fd818cc03adc8cc97ff072ba7cbd080f42149f2588ef6b599fb21cdfac455da3eee74a9eb08e21206127c7248091b180628aecbe0fb0f8192456881c9374dac89afcb8159d4d3ab995ca1f682f8e2b76d973fc2bb9118b5d2dd4dc10fa51379fda808730529f2b3ab3984375983d3c52009d0fbec5972c4a2573ef80fb63c2fe9bd0182a30aaeb5fa80a090e654a36187a342856c2caea75abb7278b3ce297fc62a9fb92141f642a5c68d9144ce7989ccd26cbe9f8048096ac4358dbeb5484a84f621fca21e699aa20b9db1a1ca1ff75624de3f0f5cf78d934b7fa99117050a750e569ed7009aabeb71f138231e0b8145fc4cdba1bc92f0da200cadc2dc4a470c9763dade90a04306a2356e7fa2418197d2c4a73bd57fe351b5cf6d4d95f75f3047e93b7bb7a3eb496f59986b17c51f3f504703a599b996a4a293a02cf0132ce4e7ebc77bf2239e6784a603edc15eb6f5c25204cff6d0a290031a4744f19a290ecb438e324893956ba11a499dc828604dcfba613f1d27af4329d4c3bafd40b2f5ce5aa9b3b019bdeae0e8e9e2c7b9f88c714a8804675c5eddb3c5152377f0251a5f7be6e9a02834e1461726ae3d66be5781397224529316be9eabae49927a6da3fb64d19d6799bbce89e2eac8023cdc26af96eb94a7b5ff1d41c3f2b744bc40d63e9050e33228fed676a3c35452e292084ba71fa01d45e2b1ca4e1d324a01616ef8294b9706dae68c2c2208b3745ad840a511a66bb08e4905efd86d439d776cb3f793cab824aba2ec3f7c38c20a80314c84b58cbd6dfe310d71c9f11de4cf754f8b1a08e5b01d953f99276b6f585ed617bfabd88933ff88d921d62d4e7a137b54500954f254d77d7cfbb383a2f5e235d9700b0b7626b2fa9ad53e7a523576c0d4c551e58dcfd739d849b74512d4b68a4d10a2f60960d4ebf80685f54376438c0126ec89f6b7563a7de00d7bd7f3d1afa51a153738ba6239209508ea5535d024647c9ecb020e3efe66de0d3f1081f49ec177172b722dad765c7910df683326bfac7237464b0dba9d1e440412b152c993f77bb7b9b65c5c78e7bed8ee33f33d39c4776aa0e5a212460976024e6e368293fcb980c8557ab6bde6a56758170c0eb022a130d5500bd718bd0f1c273b80bd33ae30d09aaf1506c37f7d824df5f0012f8cde3866cd1e55f735431c200dfc573ff4c8031efd9ea874f2408d44da65ae6476cd46d043786935284e27d719dcf74e1058987b77a9e53bfc226bf08cf6a5215fe681574ae68ce1ae2a833af5244976cbc43a543513a765564bfb71f9e3a24e362974512f8246fac94f5259a7f7abf7df071994c74238c449dd074bbee410981c1c440e9d839b610d8d448a4073de6b430f4b7ed5a223f32f7475f9736e3b912db05f02e18bebe705ddb3f71af9decc9afe4f232664c1fb387baafc157ef5efd31a67c713f5b4433e8fd364ab6da40bd063c1a6fa647296b884a81705424122d393262d5403896b917eda89f06d13ef68df5f5f9de85ee52cf13d14a588cf39a71ce0fcd31f88719a6bf4ffa83bc59bec67ae4e293e2cf71d791ca676f6c064102df3c354f493a4646d6d7604d5f2a132665e5763320e133a55203a37f0a987dceed3354204dfb07bc30790a5dc1d49dab4ee823a53e9d7a124c401888c96fe62ab13a48b0f006395d18d5e967814a6a83a23f30e4ed7756a1b1a8833fd897ca2dbfe53cbd6f501d709e2e9d0fbe5adb4532742a094f606ad5bbe64ef5fd19af76b427d324d44c1f679ac11fe1679e3558f723e788105dc2f779101e7a143d327e75381998a8a048e28235b00cc2132daf5deb965f491cd0c144881455b3d663805534116b69f1060fcbc610bba603fedeae1c27632b2c631cea2a55141edb19b4a5634662711b60ac81ca264d1c3c179d338165c10f7f8fe81ac443a0b9d87adfe46d355a2b87bc267a1fc61c234af66e365b8d411ca6cc0d4eb0eba54b43be73fcd432c6795181011dc1b2fb8560e1823a805679ff4e590aae6ea4fc721390037a6a64b9c5007238c15bbd121a2708a54f5227a6df0f743156f3a03efc5e188f6171b76628a0dd9a0bc1e4e0e694c51759c1bb71293bffcdcb45d1fdb4b332af7fcc6b83f659908062171e6ce65e8512530abef5db960ad17fe2c432cb7d12ffa0c9cf3342b50f65ad825010c6fafaf6fed466cc876987c2672ff75cdc0c34d7a6e0fa54a8f31f960ed3ef6c75987533f8f8faf6fcc8cd761e3714819e173d818bd2b7e2ccdb71aa12360d1fd9671eefe2f560f5cf31d18ea9fbdde1e4bd9a8ca0d421ee38690e2451ab2429a9931967f4bd2c25b22bc035b386c785aebeca633b2a21e0ba78cd022512c6bb42a5b867a80e7fae04dff46a984ce69b994fe8869612b56c39c3b4a84e63d28c7488fe114d37a6b366c129f9401d4f80f9113347172d6d7b8a1ea83b3a9749e1d587bbf53db5df9084c63533b40467b59ec4eda3958a57dabd6a77f501e0fc9339bf7b05c267ebc5653005a43f82889d4b4e9cb050c97b2ccf85e95705a7e4f6db8e5eac7ff5112ee8dc978580d112276c44ce33d15491e328645b0e8172217ab47e2951038ea6f9ff2b4d0aa3b666371b77e1aa62aa9cd7fdd3e19eb2f699505917af72f89266ef3478441fc9b7520dfd47fb724dea046d6eb3a6414fb0236a4059dddc4c69f25780f5557cba4ea824c5aa2f6d3f4dde8cc705311fc236daf71d2556109e0660e673df0cd991ebf378285a997a8059f46ae5e245879fde120a94eee1bcbbe937abe81df91a7ee3a849f18f110f0e321ebbc70e991c9965751657a32fede1d0f1bce4b47543651e0354b7b1d6620c4c3c6f01ac82dad05a81766549e31987534ce789357ed9d23c48d8d3b75877297e56d2daf4c36eff7b9f7112f1db1249f314bbd040a77e19a36bb9bbdd85884f29f7946fdb91ab146191c4942a67a92ddc53ebb7e62dab8cb41b0a747adb1bced3075fc195f47f0dbd6d69d3c403757bda9602bdac5fd82053cf9b3711a55ae5462f83365f1f9884a130c6ce6c8468e421fe95727348d6fc4fe966465bf2b4a54a9116d24f7f73a4a1a53e667283a12adafe92abf25d4d7e322a830959c703a4cdd1de7c3dec6b355cb754d7efab41722e54d13cd257e6441aef279d29f3d36cb06088cedc2ee9f9af822686a5cbdaa2ba6cb2366a0491e1952d459ac22fac4a35f487fcdd2acba4cb040354f7f6abc822644cf3b05c5e2a0a667c2f099e28d054f8f3ac089a6ce4f20c5b95b39e1dbf049c38820cbff3eadcc918d15abe3a1c3063e5facde25d062c382f6caed811bc5189d7fa63ff8c3b2762ec515a947f5a862046b12d26ff3698208e411f07ca71e0e6b50e0f2f6cc4cc90ce75e126205c45091a6d3b1d358252d5f83be5e7df3147418e3531d87b1071b3e559b463520ecc754ac77291496b78d23f5597aed920e977cd11813f868082cd4eef08231cb20a694fc155e79729b573ca6e6ff94083ccbd937977b60fcf3e06fca7be571affdbbacd8ff7d3978baf0f0e3fff519b9d18b892f90d88bf5e83d3e44d5af40a344052283d2eebe391f551048ca9c91f0ebe4bd3c18303918412c912ed59d9b48f42d082531bf6ebfc25178def6d5c605507031d9072d1b2fe6ce622e5d8834e7d6fa86d9cd2579409c03dd0d77a2d2c2f41ee67a759d0e2939f748c7ad8a41cca7c2d215aee00b07ec065ee00a29d7e0bb8759b2d04748f3754d15b7e13bdcace28c92ebc9f788c86a531402dab286f7ae18393fa671b59a83059599d50d15117a73bc9138889f32423dd31767786e54789709b79c7e9c7e2dd655c49cbbe122776ebb4f5cb78c21c291dca231db3085d24ca862305968c85f453030c86c5964568bf81beb42078e5f451cbaac63840a7eee9bba6a0a7fdc82a5e64fc97a73a5160e1222cd33891df021186b9a2fe334fe5d2ba8f8d029627b3e655ff18dee1b8c8aba4821169cd40878cbe57097881d7e5ba419d9415061328b2df33df6c220fdd44cfa815f6c9acb95bc9c6fe6554784c05e7e4a353c9e63648e54a443d0afa7658ccf299fafe538bd92a0131b9fa23aaa522eeed2c2e90550ce4e1135965860495e8707a5d227511fb3ee0d4199611c8f26f0bf5a06a0b692a9a8b22143d61bf20ebcb785852fd1ebf8d7fda0e18130a93b7bc6327637aa93c146f33b49f7466fc6d80cd86f225fb7ad3d485644b47b9b2c011122f74b9a00e0f57b346a9747d9dcc835e096a13709d3cb161040abae2f61845f3458356955c679e28bdd3333cc350ba67f4dbf7a4e31d8f498527ba6b5142bf037db7a2121da8c24687f13cd244a434afb00d20dd0d3745b58c98ec0d02b9709d465945c430b3506656a15a5f293e6e448e7609eca12e0ed834091281c9d23b94d6b36ca2f3593969fe5dc949856a57b6bf24d36c82770256b81f645d5ffa26b7c638dea7ecae228388f003fc16e2f7874edcc2546d342b29806cb4136de5f89f7399c8922a32a24f2e60c2a96b7781fef23d27bbdf667d86fa08b343b637a435998256516e684940244f29f4bd0924fa1bac44743d47a7949c22c03a52bc4df5604edb397d9ef5cc98b97b5ce42da5d47f7c82c45b8e9e62fed1a0469867b72bc9a17a47f5fbf6003ec9103cf4ed6024b1e0a8ca3a1395b6b2b369a6b512c7450b567eadae010416e1cbd277107798676f58a7e846c14e83fc79bbf985df4842a79e8d7b9cd16dd07b66cbc53c5633567fe8542857fac2a38531e59b36e9de4ac72fc5f84f5fc4ac53de4247482a48bdbfb285a6ca159a95f64999066aba32fba0baf49ece6cd04c3b149e19d80ea79e6107ab50608a55267bbf4baaa65343af6862904c935f4baf7e386f02e129874d14f60a9fc239f57cfe606af1b451309637227fba6fcec9981fc646b1c9d217d1d3718259dcbde3f6b2b100070de0192bceb666dca5cdf169f02172a11bec686325b3c997fd7b4a0654520f7bcd043ab22316090f4df0c072d70985d001f898d766debb10c208ec14057e221704f9d052b69fd873ea6e85017ca768d2b802eab4da83e30f9d25b06d7fea52125f9f7b50c7671e35db514ef54c57e5a5c295bda3faa9d12119dee8ec29fda35ddc5701e06e64c0793d24354df8d5959c3e7c308c5acf24e24366486bb8c7bb77a650d7214bc6639b8ec1f8ba6cdab96fc3ab8a73d31126593fcaeefe75c319b7ee00ee242a72750cb510a9adb7e7e2311ada403db1f3c22dbc11a62eaad07471995b25bf0b2c98c67d5af9c4ea52239adb0d68a456693f405e21ae7ad885f8144eefadf06b9744ad35331f9fcc1bd23793f0405e85446087eb39aae834d308db57ef439dbb78bba6a001d647e47c462d3747509a1a448a267927c9e8be01e39f9141d491c85b8f08dca47d4a60c9a3629deb1a76e99e66fe335296dd1dd855afd7805744d9ff0f34cfc4947883c19b27af5d7c6ca9db451d0289db6986d99e6abcc950d665c6d53487f4b035645ecc068443b250b50dcc592bac0c822ac467ce8f6c0680c2751287a5d05077364995f3d2887994ff1a2c6bb6663ffa97fbf4899fc5a3b482d56b3c0e6c25d1895811815ff75c2c2062b136d625b12cf4c3f88e0f67a206bf109f71dc752e76e5f2f463faa56955276d12915b8e68b5a2da298526228ecc5f9f9c538b159218289af4952af7d7436b7ea1b49c0f1cd1c813a7f69d26615f2fefb9307548a2e4713380877e3cd8962362af42d7d9c05e4d1bf11eea6b80911493976c3f0056513217918ab739a3a64334d2fdc6e58226e98c89dd123e1ae56357e28d109d28913509fbd61f1690e2223b5e3d1dc1929246c3b82c51ac2dad85005dea443db32b47a78603032b2dcf3d904b79abcb3d7ce114c01078de3965c8bffdaa93daef79074ab7d04381ba60fae76b16d58d352f407cbac72ac6ad43e32056bdd408937ce2100435a3b31aee0ddb65a3fbf49cb56224b70128e080fa3430dd8ad676b62013e823f9c0dc69d388790e669e3d216d71f6f76849034b4e85063095269f235db9f9579300516472cca68110b79cc7272411800f6584bc3ef96bc5419d1712be42ea9c032389d5dcff5c4ae2156309cb32cf5f58ed4da25c8080c127fec45d747d85f6de5be1844342f73f353197599e1a9aceefbb0e68a82822b03ccb0f70e6cb5e0be236752b75ae818d38e3a0a42621434e4421f20f6d1e0abd8364bfcbfdf73e66ad621901d396f207f6f4d1833b06f33739969c900e0e460db429b0187e3dde78225ea5db129a154d86822d06514aefc3c18a480e8f177be24965667edd2173a87608e9adc55f03a87e2e8b96007414cb9cb8a9b414d270db8b1ecd926ed7a489a86b70a9f75d79419dfc833eb88d578f0d7eedde64a9dc01855ca66fc05e1efe3ff9cfcb468860e98827bd5aa710ab639d5e329b31d8705f14580adbecc913b843ac91ce08275b02a1e802a3b79fe480eafae07dc42ecb12874b99214ce562b3bef2d54450ef35f768fe7a4ae6ab4115ca57c78408091cc3e4e747001f12c5d94fd6129fc8643691e3191ef404f96f1dd1cd3f4418319f7499e3a3accd56b28d1a30e0c369f7a3bd10f6d7432ac8b80410e71efe2d753010515a8caf02e24cb45f9c1bd550f4dff43b8d42616fad8e4069674e3ca7e81eb618ab5bde6827bb61651aab1705fc5f9a3372df2d4a148aee2cd163ca373359a7e24fda3d0c16fb560ccf0ec42c3c8b5898c79dc97182b3591361e05391d318c31b73efb492a3f50b1cfc6deac8409ab81b33609eba759223a45cfa026d8052fa2e0b888887217803eceb43cbb294310caca0f4af3af64569f6576dfead04d9df7e1ebb63e6befc030a60268a9f7d66db5913e2b831e65d9e5f770f6d053d29711add0f749feba20e91f89298038108117eaf11a59f722d1356a63bd610fbd1425a904ee5d21c7184a6d45866e5d2e7da70ddce392ab19d9c214bec1dfd224c0bbc3615b9e6a4a11c6062af13fbee235c31fe5c61b0962d4f83f1e2719cdb10fdcc038eaeed2f17ff6290e7e21163365866cd6856ef691b2a3533761e8790d1bf65487aba9ea90bd9d9bda18e6e37468ab8daab79c293b1fc4085034ec2371a83a343c73170b8a46885a436c69378ea5150342b5bbf042384b7a65ebe908569a152f50e582869ae1ef8994afef14b9dc01f2d4015c5df3676b72f3d085709cecfd05cb02a8f10e43021598dbac81b7a79750c4176ec1bd2a3bafbb16389bb9308c3818dc62c12f2ab94c8696411f3d815533e9510463ea8f43b94af6fc515c17beef8b95852047fe3db3316e696b53e737bb51a35d74f0e38d2f65de76c1bb0b4fd7c2867f2d79c906e0f14a043f0f5e386eb7853119135035a65ed9689016eaa6f40a9423a6ec7e5be4cda1631ca9bcb78aebc884d9806850d644e7d4ca3dc814fc2ea05259b026da1132721482eac7d4f0d2f7cea4720c2a1389ecca0cb644e01f425fb41ec2e47395326642ad61d0d5831ffb6bfbcf758787029f4ba1a5b3b9b9e28dac45d23ce20fd3bbb0e8cbf574d7b7bf23dd7a1cde1a977a8c5e73a54756a9e5b9b64fb7cb8118942c340d3ca89d4f58e211baf5df84dbd2b635a961f2050c571b6189eb91efabd7d6ac26ff5a97f12803161684f289623713c998967d13b72a6694136c3e5a027af567d9c48bdc459a31851c5ebdd1af2c7cc8114110fc35daf6a422a712972444d672119fc63e0c334d9c6565adbc94842ccb142d1d83353cf006a421718497b219af7508f65ebbf793c79fceb3c05d097acd3f0aa18e00d2b6c51bce637708e5b8581205cf121feef295a3110dee01e2816b00e4a4fa2d2f2d231f9100721bd81cad4bb1e2fe02ba261071024869b25a451a4b876693bea93f8eaacdcced6e0cf0bf1b464f0ff9b584e9bb1dd3899a89c37d701e231ff48ed87b7f673ad57111068d8644312e29f9973182d1c8ab412ca2cac9440cae5b8c69b6731c7161b54ea1dde7c3cd45a1483a82d06c9e761e6e321f63c6e46c41983be9724d39774af1ce22938344c4fd5d2535bb78e7b7e4d4a3ea336f1a02c3c7fe7306ae74012682f63f52aa23321c3b83c6344bf35b9c67c0576c42e543487d02dbdd2794916fc3779e1f651ebc1c8b43641962e32b7fcb4c279e0de297afb50827846bfdf615863e08323f6b9b6b62a6e6dcc2ed238e5510f8c8be517245a1f6e6a9270dd91e5c5781b19a7738d0566636af20e4e70defb74ac1abf4da102891122528869b8633e3ba209aa932a01dcdd8139be40ead918c6e69a534555a5f96d7436420272c76014dabee619d8d8d835f75f31a9c308c144f340e21ff1b1e99060aad654139c0e705ce7a3e51f3083f6f3afa3d1a45c92074c4239647731fa7be728473675692c456f0855511acf');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798886838895,1798886829217);
INSERT INTO "outages" VALUES('',1798886845394,1798886841365);
INSERT INTO "outages" VALUES('',1798886855769,1798886847781);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('54062b53f17561b5008ee73d23628888');
INSERT INTO "people" VALUES('0bb13c5d6fc4b4b6694a01c4f5e820ee');
INSERT INTO "people" VALUES('2772a6bcd9696a93ec565de024bd0720');
INSERT INTO "people" VALUES('d18ae2d4a1a79f480809b6334222c47a');
INSERT INTO "people" VALUES('c2eb5cfabcb8842910744c3b08397459');
INSERT INTO "people" VALUES('96db22f52515673bd87860fa07fe3436');
INSERT INTO "people" VALUES('b57ea12eeb6c19d378f879cd426091b2');
INSERT INTO "people" VALUES('7f018c13c98283f59805f83d4848f57c');
INSERT INTO "people" VALUES('c8669ee8c6704e12828608d17333894a');
INSERT INTO "people" VALUES('05cf6499eab5a5baf083d1d8916f7c1f');
INSERT INTO "people" VALUES('bc94a1963a9e142f8de467d7222a9e1a');
INSERT INTO "people" VALUES('8533591d500379f2b5d152b92444dc69');
INSERT INTO "people" VALUES('f0de58e5b9ee8f51d20d65257785ba4a');
INSERT INTO "people" VALUES('32d8cfb3fab50383274400c2e422efa8');
INSERT INTO "people" VALUES('35f57460f7c8cd3057fb846b8f77db02');
INSERT INTO "people" VALUES('949bc438419eadd7f803b5163c3b91b1');
INSERT INTO "people" VALUES('d43afc7f56cc8e15b651e147431e9f1f');
INSERT INTO "people" VALUES('a8594d1c75a3e94b6cb9ec9c7a246e0e');
INSERT INTO "people" VALUES('d22c82100ab7cbfca2af1a85c617c3b7');
INSERT INTO "people" VALUES('054dbc7ef4b3900d06f1d740d4ab3b77');
INSERT INTO "people" VALUES('f510d4d7b51e78d5d799a1b3c98a9269');
INSERT INTO "people" VALUES('d63f0bca0910bbd7b9b7f29c08f4f4e0');
INSERT INTO "people" VALUES('64fa2681258404bc398e92d7123d49f2');
INSERT INTO "people" VALUES('ebcb1e8da7a44e1305114d4eb70bc3ad');
INSERT INTO "people" VALUES('46d5ff2972870444515a1106f96246b9');
INSERT INTO "people" VALUES('723320ec6ae7c5632f464fd702ece2ee');
INSERT INTO "people" VALUES('11f0bcaf1ff62111b9ccc3e1224599c9');
INSERT INTO "people" VALUES('6d741a0c81a8266df0ce8d358b769e63');
INSERT INTO "people" VALUES('70b7a3de953f13419075951e89a27b27');
INSERT INTO "people" VALUES('5e55672d019ea384f8d93a80b3b57ade');
INSERT INTO "people" VALUES('a5ae37318dd25d79889a0db88c73377a');
INSERT INTO "people" VALUES('7038c8367a26c795d5fb527908e142ea');
INSERT INTO "people" VALUES('1bef5fca6f24afc6f3a1332107dc6f3c');
INSERT INTO "people" VALUES('d5beebb4d7633c87e63e77d28c021351');
INSERT INTO "people" VALUES('ae602880902c595454f84e1f1c7e4e59');
INSERT INTO "people" VALUES('0704966b5ab57f60122c5472e7fd4d72');
INSERT INTO "people" VALUES('408572be41fdf688244f8c64cdf92942');
INSERT INTO "people" VALUES('9a58bf9d73d73af5f5bd1700477f3a37');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('633177823','b4020fb135848c9f7fcb540aeaeb5f9e85538101cfac68a7e4c4de253a8f03f6','acb3895876fb4df0','',1798886830465);
INSERT INTO "presence" VALUES('633177823','92da9e912c257f7e02b6e18630360f8293605058e92698851254873f7a3934ef','acb3895876fb4df0','',1798886830568);
INSERT INTO "presence" VALUES('633177823','92da9e912c257f7e02b6e18630360f8293605058e92698851254873f7a3934ef','81c98a2a09eff137','',1798886839185);
INSERT INTO "presence" VALUES('633177823','b4020fb135848c9f7fcb540aeaeb5f9e85538101cfac68a7e4c4de253a8f03f6','81c98a2a09eff137','',1798886840385);
INSERT INTO "presence" VALUES('951809289','8197c82f9fcf5c253d1220932957c6154df6111e045b5a2b6c1fad4b8578c722','81c98a2a09eff137','',1798886844141);
INSERT INTO "presence" VALUES('951809289','a81a5237c06434693a00c24bbb0ed3b520190d1389e3fafecd526fb3a360dc8c','81c98a2a09eff137','',1798886844425);
INSERT INTO "presence" VALUES('951809289','4c3f03a0bc54e64e7feceeaeacbb63d11754ef3af1b45309f0de6a0556a5c6dc','81c98a2a09eff137','',1798886843327);
INSERT INTO "presence" VALUES('951809289','548afd4ffb5d4998cdf6ebc1731b79ecbe1a4385e149b3b13e3dbd5791bf9e38','81c98a2a09eff137','',1798886843346);
INSERT INTO "presence" VALUES('951809289','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','81c98a2a09eff137','',1798886843921);
INSERT INTO "presence" VALUES('951809289','625448f82238b1f52c79b051c8b6d3f93d68cde06189f98f44c41e922ae2fa00','81c98a2a09eff137','',1798886843938);
INSERT INTO "presence" VALUES('947973215','4de91b71f7e4cab53edede8257fcc6e0bc7347f8f2fe63108b2edd5d456ea750','81c98a2a09eff137','',1798886844633);
INSERT INTO "presence" VALUES('947973215','4e2068a67e516ae59cd2e698a7cfae852916a9af637698f92b84802e53a70bbe','81c98a2a09eff137','',1798886844685);
INSERT INTO "presence" VALUES('947973215','4de91b71f7e4cab53edede8257fcc6e0bc7347f8f2fe63108b2edd5d456ea750','6dbda59fb82e73f0','',1798886881953);
INSERT INTO "presence" VALUES('671525630','50a9c41d508ef5df6a2534ebb3f1ba95ae4cbe657b45eb42f3fbb1c4edf5f03c','6dbda59fb82e73f0','',1798886882016);
INSERT INTO "presence" VALUES('671525630','e8794aa5d28300625ae15caac4d617a4cd5338b1cf044343b3a31cd0d39d03bc','6dbda59fb82e73f0','',1798886882034);
INSERT INTO "presence" VALUES('566825094','3316adbf4e93b08f7a697aafa85b7f0cdc3869e189416a1ded684fd3b4f6b1bb','6dbda59fb82e73f0','',1798886882073);
INSERT INTO "presence" VALUES('566825094','4bfb722490deddfaaceddee9a56cb55471d6c1a19396b4e37dcdc85a4df3b2c2','6dbda59fb82e73f0','',1798886882089);
INSERT INTO "presence" VALUES('796377000','9a9c5b0d84a47d553dc5e4d51255a5a0c06fc9ac430d39f9b313159ff61f05df','6dbda59fb82e73f0','',1798886882253);
INSERT INTO "presence" VALUES('796377000','1e1b57337b89d87247b8fc545b822d49d78ea5b11fb62751bc7bfb03826881c0','6dbda59fb82e73f0','',1798886882266);
INSERT INTO "presence" VALUES('796377000','a202299b62311214cb7130cf507bdc990d48760d11f572ead9f6920806f0d99e','6dbda59fb82e73f0','',1798886857443);
INSERT INTO "presence" VALUES('472602249','1b145a669c0a8b791db1b609252a7cd240815ce8063eb8b590086ad9400f5e8a','6dbda59fb82e73f0','',1798886882329);
INSERT INTO "presence" VALUES('472602249','60879a33323ef86aab45444fa1662d9918203a2bf4205e3007ebe46b79ae0ce2','6dbda59fb82e73f0','',1798886882359);
INSERT INTO "presence" VALUES('472602249','cbba55156040fe9f0280e228926309471b31b91e6eb1a2ae0958e06381c79b2c','6dbda59fb82e73f0','',1798886857648);
INSERT INTO "presence" VALUES('472602249','d7cb4435b7fbab27f91c9a5671ed2e2802dc003e44c64d706e772452ae0b097b','6dbda59fb82e73f0','',1798886882413);
INSERT INTO "presence" VALUES('472602249','7a2f7986713df0f4e1e916943bf818d5ab61c6d121860f0fa683b1865de699d8','6dbda59fb82e73f0','',1798886857709);
INSERT INTO "presence" VALUES('472602249','969e97d4c2f40adfa5e5077feafa628afd0d803473d1f5605a1a78b03e6d5d9c','6dbda59fb82e73f0','',1798886882425);
INSERT INTO "presence" VALUES('472602249','1c25f25209adb83e338ac6e30ff6d54bb653811d0fc17a520a93814f37dde8f9','6dbda59fb82e73f0','',1798886857804);
INSERT INTO "presence" VALUES('472602249','612d240b29dd1d594dcfdb6e7404c0f0dbe54f4869c98fea5bbd440dc51cf9da','6dbda59fb82e73f0','',1798886882441);
INSERT INTO "presence" VALUES('472602249','c3e9d2e76bacbfb7cd607335c3507eeed967a24860e7c45da9889307cd7aaab0','6dbda59fb82e73f0','',1798886857871);
INSERT INTO "presence" VALUES('472602249','39609bc5f84f5033c04cb7ea17e0a6906848e83766a1bff3af0b2fb7a580311f','6dbda59fb82e73f0','',1798886882465);
INSERT INTO "presence" VALUES('472602249','b4a4d04ef9c3c0571da1d84014f2952a8e0e6c281900d7d634ec4fa8e75a6f4a','6dbda59fb82e73f0','',1798886857943);
INSERT INTO "presence" VALUES('472602249','397166c82e65fe0ae79fb20ce6df6afd7c8ca212003ae854ade566391e6ff79a','6dbda59fb82e73f0','',1798886882483);
INSERT INTO "presence" VALUES('472602249','cf74be52a5c9e13ede768bb85f0bccf6fa787eff37ba7fe47b1d2eca4ea894ce','6dbda59fb82e73f0','',1798886858006);
INSERT INTO "presence" VALUES('503347258','a0d4bf5d104cdd2b9adb6dc29ac248d4a658b3e9d3b9d978a171565b4bf80186','6dbda59fb82e73f0','',1798886882692);
INSERT INTO "presence" VALUES('503347258','91c8b4b9228b38164d595bad10c85d155925e9b89df8b7798bf03663b9d57a68','6dbda59fb82e73f0','',1798886882715);
INSERT INTO "presence" VALUES('503347258','8e5e99ca51bc6ba30e7f0dcc8bfc7f9d7631ecba78e990b03ece67c54a613cd3','6dbda59fb82e73f0','',1798886859584);
INSERT INTO "presence" VALUES('503347258','d2fec73773617070f1764d57c1bd98e2cc3893c69698107632741d77c7614ed9','6dbda59fb82e73f0','',1798886882736);
INSERT INTO "presence" VALUES('503347258','387d49b8a1f3d2f62ffd665c03ef59f9ac20d49bf45f0ec8cc969da0df5c2093','6dbda59fb82e73f0','',1798886859684);
INSERT INTO "presence" VALUES('503347258','caa9eba4aca4e6db8a18f5871d3bfccee8e58df13395fc1760acc542fd27e500','6dbda59fb82e73f0','',1798886882755);
INSERT INTO "presence" VALUES('503347258','7859b19137bc96ddd3f9d06607eeffe5c48594c109ad18c9b9f901b4c768f986','6dbda59fb82e73f0','',1798886859771);
INSERT INTO "presence" VALUES('503347258','f2f0bf83ca79d15f97279908fccd9c474628a2f19e4850a840c9ce6365f852a4','6dbda59fb82e73f0','',1798886882786);
INSERT INTO "presence" VALUES('503347258','7eca0e9cba93ea6a7ccb7eb5982ef8eba029d9984fcb8515934c6425e25b174a','6dbda59fb82e73f0','',1798886859884);
INSERT INTO "presence" VALUES('507358829','ddc6d9b6f174180a55fd2026afb9dee6c843568fc6e56a179aa96d1a835e3a21','6dbda59fb82e73f0','',1798886882997);
INSERT INTO "presence" VALUES('507358829','a1ad4e7f7e9479984bc68bedb0fd0219ace5fde727c702ad35acda9fc57b2932','6dbda59fb82e73f0','',1798886883015);
INSERT INTO "presence" VALUES('507358829','f54f450d2277c91ab7bd9271c798cd8654b342047cc4f34b8a3601e99831f3f7','6dbda59fb82e73f0','',1798886864358);
INSERT INTO "presence" VALUES('507358829','030b9ef4ae27ab26b49d5b85cc8922f50665ea35471d246e85f5f1b09648a996','6dbda59fb82e73f0','',1798886864425);
INSERT INTO "presence" VALUES('507358829','43118c2043e0e9e2cdbb61decc605547185c9e4416b4cab650e443fd6f29a940','6dbda59fb82e73f0','',1798886864466);
INSERT INTO "presence" VALUES('783735519','30d5cfdba263e7246e4e00b8372c0b62e74c76011ed8bc3a10b982b14df87520','6dbda59fb82e73f0','',1798886867732);
INSERT INTO "presence" VALUES('783735519','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','6dbda59fb82e73f0','',1798886867743);
INSERT INTO "presence" VALUES('758640499','f99cb237b2fb77cc73a92fcba3403c9367b2ab10b06e03e72225365ccaf466c5','6dbda59fb82e73f0','',1798886877991);
INSERT INTO "presence" VALUES('758640499','809760ceb126038493e7ea8db7d31ef084bd09c57fe07e2d424f703489d4e367','6dbda59fb82e73f0','',1798886878041);
INSERT INTO "presence" VALUES('633177823','b4020fb135848c9f7fcb540aeaeb5f9e85538101cfac68a7e4c4de253a8f03f6','6dbda59fb82e73f0','',1798886881714);
INSERT INTO "presence" VALUES('633177823','92da9e912c257f7e02b6e18630360f8293605058e92698851254873f7a3934ef','6dbda59fb82e73f0','',1798886881741);
INSERT INTO "presence" VALUES('951809289','8197c82f9fcf5c253d1220932957c6154df6111e045b5a2b6c1fad4b8578c722','6dbda59fb82e73f0','',1798886881869);
INSERT INTO "presence" VALUES('951809289','a81a5237c06434693a00c24bbb0ed3b520190d1389e3fafecd526fb3a360dc8c','6dbda59fb82e73f0','',1798886881876);
INSERT INTO "presence" VALUES('951809289','625448f82238b1f52c79b051c8b6d3f93d68cde06189f98f44c41e922ae2fa00','6dbda59fb82e73f0','',1798886881884);
INSERT INTO "presence" VALUES('951809289','548afd4ffb5d4998cdf6ebc1731b79ecbe1a4385e149b3b13e3dbd5791bf9e38','6dbda59fb82e73f0','',1798886881893);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('acb3895876fb4df0',1798886830575);
INSERT INTO "processes" VALUES('81c98a2a09eff137',1798886847860);
INSERT INTO "processes" VALUES('6dbda59fb82e73f0',1798886883101);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('ff5ababcfce083a29c691507209dd7c5e0dffa1b5740b32cb3c5135b2a02afb8','recovery',1798886830318);
INSERT INTO "prompts" VALUES('f439618ad5752696d8a0992eef87075c89661ada461d096d04d41a3cb2966d2c','recovery',1798886830518);
INSERT INTO "prompts" VALUES('9010f94ab89461dda940dffeae9e8bbbe3593caf4f51773320fdc70aee4c4461','recovery',1798886840427);
INSERT INTO "prompts" VALUES('36be7e838aae91614dc99092ce60dd4c3d2c45a60b0b0353f01effaeac023856','recovery',1798886840601);
INSERT INTO "prompts" VALUES('cf9b48a6033495137bccf64e8b10fc4255a8f00d40af4d90316fe49410617134','recovery',1798886840709);
INSERT INTO "prompts" VALUES('709e430340105b75498f5bf0f99a27b0f0e32e76a3c2ee7c7eca049e0dd96fe7','recovery',1798886840762);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798886843672);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798886843781);
INSERT INTO "prompts" VALUES('d38b5389072ef92aaff512d6f84315a8821adfdb35133d1495f7046afc8fc98d','recovery',1798886844490);
INSERT INTO "prompts" VALUES('cb72ea618835b1e959657a9b449eb26d8e11eac914762ad9100ea4272abdd05a','recovery',1798886844662);
INSERT INTO "prompts" VALUES('61010e2dde793ea289cc3eb4248cb8067e596498e76b4d0107420d374c54d987','recovery',1798886856300);
INSERT INTO "prompts" VALUES('352786378706f28d9d2fb035408133e146897a87bbda4c8fd1adcf294dfbbba6','recovery',1798886856393);
INSERT INTO "prompts" VALUES('f22a26053090350e115a6dbbd8c15398eb9bed544d5d6e3a2a9bb65c9d4d5c2e','recovery',1798886856450);
INSERT INTO "prompts" VALUES('279fb880d805ca3f028725e5fce211b351bacbee9352fe64981e20609d7ccc25','recovery',1798886856542);
INSERT INTO "prompts" VALUES('94ef98372605606f07a538d1bda88a7ad00d62c0dcf63cae4985afd89685312d','recovery',1798886857302);
INSERT INTO "prompts" VALUES('7e028ce8b0a83d7c8480563f6537f09f913313fc979d9951cefa8fc12d8137cd','recovery',1798886857354);
INSERT INTO "prompts" VALUES('2573303c0c589b6e5a964fb7bf6836cae68d32fd5401db5d0ae25a0b66c4e8dd','recovery',1798886857408);
INSERT INTO "prompts" VALUES('b4603601d8813a62c49dfe3dc6133cd90e3db05842cbae2a1404732d26367c1c','recovery',1798886857525);
INSERT INTO "prompts" VALUES('cbba55156040fe9f0280e228926309471b31b91e6eb1a2ae0958e06381c79b2c','recovery',1798886857613);
INSERT INTO "prompts" VALUES('7a2f7986713df0f4e1e916943bf818d5ab61c6d121860f0fa683b1865de699d8','recovery',1798886857674);
INSERT INTO "prompts" VALUES('1c25f25209adb83e338ac6e30ff6d54bb653811d0fc17a520a93814f37dde8f9','recovery',1798886857735);
INSERT INTO "prompts" VALUES('c3e9d2e76bacbfb7cd607335c3507eeed967a24860e7c45da9889307cd7aaab0','recovery',1798886857837);
INSERT INTO "prompts" VALUES('b4a4d04ef9c3c0571da1d84014f2952a8e0e6c281900d7d634ec4fa8e75a6f4a','recovery',1798886857917);
INSERT INTO "prompts" VALUES('cf74be52a5c9e13ede768bb85f0bccf6fa787eff37ba7fe47b1d2eca4ea894ce','recovery',1798886857970);
INSERT INTO "prompts" VALUES('0fca1b366e33f010bd7acbb15c05b7929ed491f0da035e18e39b1410a6a21ac4','recovery',1798886859444);
INSERT INTO "prompts" VALUES('8e5e99ca51bc6ba30e7f0dcc8bfc7f9d7631ecba78e990b03ece67c54a613cd3','recovery',1798886859544);
INSERT INTO "prompts" VALUES('387d49b8a1f3d2f62ffd665c03ef59f9ac20d49bf45f0ec8cc969da0df5c2093','recovery',1798886859613);
INSERT INTO "prompts" VALUES('7859b19137bc96ddd3f9d06607eeffe5c48594c109ad18c9b9f901b4c768f986','recovery',1798886859712);
INSERT INTO "prompts" VALUES('7eca0e9cba93ea6a7ccb7eb5982ef8eba029d9984fcb8515934c6425e25b174a','recovery',1798886859838);
INSERT INTO "prompts" VALUES('583bc0f9992581e3344d6c49d8becc3c1b01de1c2bdc417df161a0b6e1912782','recovery',1798886864281);
INSERT INTO "prompts" VALUES('d458159c9857c9a3703bfa00bffe6783547f6b76894846c6011d5d1d8d9a5d81','recovery',1798886864333);
INSERT INTO "prompts" VALUES('668aadaa535d90bd38bc2859d6263c962f3e0dfd289746b06695556b5913c6a5','recovery',1798886864396);
INSERT INTO "prompts" VALUES('14ad146762359dcda4572a6e3375681e89943f328d92f3a81f2918d1c6c52944','recovery',1798886864443);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798886865789);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798886867508);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798886867666);
INSERT INTO "prompts" VALUES('c2927455d87bb58ab0be7d94898b9b8b6399aab3f69f5fb8f0606fd1797293eb','recovery',1798886877938);
INSERT INTO "prompts" VALUES('2ac85a5b5f5e64b1755c7df105b6132e659554442ea50a45495b5a7f0249d289','recovery',1798886878021);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798886882769);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgrbf0gVa7PbIoxLvS
tbNC8wmUD3tjwAI2EWNJevhgn3OhRANCAATWtRLZl2t3/RwHRLxy5XXXmpnSlPl5
81f9TcUzqd4n6Vv32i/y78Yu2nI9Z8plRNmwRVWEydOi9NNFtVgZN6Ze
-----END PRIVATE KEY-----
');
CREATE TABLE pushes (
	room VARCHAR(9) NOT NULL, 
	member INTEGER NOT NULL, 
	endpoint TEXT NOT NULL, 
	kind VARCHAR(8) NOT NULL, 
	about BIGINT NOT NULL, 
	due_at BIGINT, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (room, member, endpoint, kind), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "pushes" VALUES('633177823',1,'http://127.0.0.1:33527/phone/0','end',1,NULL,1);
CREATE TABLE reviews (
	room VARCHAR(9) NOT NULL, 
	"match" INTEGER NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, "match"), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE rooms (
	code VARCHAR(9) NOT NULL, 
	version INTEGER NOT NULL, 
	"match" INTEGER NOT NULL, 
	created_at BIGINT NOT NULL, 
	updated_at BIGINT NOT NULL, wake_at BIGINT, deadline BIGINT, party VARCHAR(9), number INTEGER DEFAULT '0' NOT NULL, length INTEGER DEFAULT '0' NOT NULL, lobby TEXT DEFAULT '' NOT NULL, waits_for TEXT, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('633177823',7,2,1798886830342,1798886840388,NULL,NULL,'633177823',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"c3cec9586fc11996b94f63457d9fa14c988c93f001393362ef18072b0d146bf6","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798886839187,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('951809289',80,3,1798886840442,1798886844430,NULL,NULL,'951809289',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"f63f20d344497b63082a43ffd7a8da2471d6fe39f287762220362baae353413d","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0,1],"scores":[-2,-2],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('947973215',14,1,1798886844505,1798886856248,NULL,NULL,'947973215',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"7492a28c88edbef8947c3ec0fd1af43ee9aa2bb52785219726511bdf068da373","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('671525630',2,1,1798886856322,1798886856411,NULL,NULL,'671525630',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"76fe98133e108840ce277fbf1cdd6d54a4c1273927dbe949ea7fedaa5dae4d72","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('566825094',70,2,1798886856463,1798886857288,NULL,NULL,'566825094',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"b47a83471bb88b80b5e9aacedf7eb1eaf3d8164e395849b228d9686a14854825","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[2],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('796377000',6,1,1798886857308,1798886857501,NULL,NULL,'796377000',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"f0faaf1974c76ccb13151a8863c6107f3fc8bc496688519d99502704d713472b","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('472602249',13,1,1798886857533,1798886859025,1899989200000,NULL,'472602249',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"a139c9323ee69c35aaa850d7ccd502ae7c4f032b42f884655018c4f390eefc0f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('353534549',13,1,1798886858155,1798886858958,NULL,NULL,'472602249',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"0053d7fa5091a02cd3c1bcb6853369b6369076536812df4c8c389d9a721b1119","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('657592049',11,1,1798886858155,1798886858958,NULL,NULL,'472602249',1,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"103472c992ac3fb973c5f904e8a5062c37f27fd5f2fa51c16bf7e4f944ca5a9c","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('919596249',7,1,1798886858978,1798886859364,NULL,NULL,'472602249',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"f1c79b9ef97582da70e1fba9e2489be9bb32deb67a7aa4adad2383c50c3d907b","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('503347258',14,1,1798886859453,1798886864177,1899989200000,NULL,'503347258',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"8145bc96e0fc2776df38539732ac16a43b9c4a6289e4096bac36870ece4323cc","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('598772958',14,1,1798886860141,1798886863713,NULL,NULL,'503347258',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"e99cf977602c21ecf80ddc233697aef684f65709b2fb53888ff0555129a4aef5","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('385223658',4,1,1798886863713,1798886864193,NULL,NULL,'503347258',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"1a27da5d028845c2341f71a359b5f49a161418d7f3787893d35d906c859a96e4","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('473718558',5,1,1798886863713,1798886863989,NULL,NULL,'503347258',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"10974bd75e830288c8b777712e145c155a35e2605d75415a116fedfbf58ab240","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('507358829',32,2,1798886864228,1798886867527,NULL,NULL,'507358829',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"919f46b6fc22fd2beb5778b93437ee07a1612ccc6b3b3e3bf611d9c2cca7ccf0","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 2 ');
INSERT INTO "rooms" VALUES('783735519',17,1,1798886867680,1798886868292,NULL,NULL,'783735519',0,16,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"0947121e19f2e3cdfd48599db77f356f8a8171aad2a8ff4df0080a4fda047005","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('758640499',3,1,1798886877945,1798886880962,NULL,NULL,'758640499',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"1cdbb52151289a2ebe4a8fcfbf48a112e6b8b45e604c613c6e102d3bea551bf5","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('919596249',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('919596249',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('919596249',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('919596249',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('598772958',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('633177823',4,0);
INSERT INTO "stirs" VALUES('951809289',11,0);
INSERT INTO "stirs" VALUES('947973215',3,0);
INSERT INTO "stirs" VALUES('671525630',2,0);
INSERT INTO "stirs" VALUES('566825094',3,0);
INSERT INTO "stirs" VALUES('796377000',3,0);
INSERT INTO "stirs" VALUES('472602249',7,0);
INSERT INTO "stirs" VALUES('919596249',2,4);
INSERT INTO "stirs" VALUES('503347258',6,0);
INSERT INTO "stirs" VALUES('598772958',0,1);
INSERT INTO "stirs" VALUES('507358829',10,0);
INSERT INTO "stirs" VALUES('783735519',1,0);
INSERT INTO "stirs" VALUES('758640499',1,0);
CREATE TABLE subscriptions (
	"key" VARCHAR(64) NOT NULL, 
	room VARCHAR(9) NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language VARCHAR(8) NOT NULL, 
	site TEXT NOT NULL, 
	created_at BIGINT NOT NULL, 
	PRIMARY KEY ("key", room, endpoint)
);
INSERT INTO "subscriptions" VALUES('b4020fb135848c9f7fcb540aeaeb5f9e85538101cfac68a7e4c4de253a8f03f6','633177823','http://127.0.0.1:33527/phone/0','BLQhOQAF3phm1BbjaochRGShw9AVvvhXTFM2WvcHFhjiVF_MCQkeKLkH06kuTUipnXjyRzcE5MM7QA1un32sous','IMbcnzb8-7nZd3sG6IJ68Q','fa','http://127.0.0.1:49301',1798886830751);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('633177823','b4020fb135848c9f7fcb540aeaeb5f9e85538101cfac68a7e4c4de253a8f03f6','ff5ababcfce083a29c691507209dd7c5e0dffa1b5740b32cb3c5135b2a02afb8');
INSERT INTO "tokens" VALUES('633177823','92da9e912c257f7e02b6e18630360f8293605058e92698851254873f7a3934ef','f439618ad5752696d8a0992eef87075c89661ada461d096d04d41a3cb2966d2c');
INSERT INTO "tokens" VALUES('951809289','8197c82f9fcf5c253d1220932957c6154df6111e045b5a2b6c1fad4b8578c722','9010f94ab89461dda940dffeae9e8bbbe3593caf4f51773320fdc70aee4c4461');
INSERT INTO "tokens" VALUES('951809289','a81a5237c06434693a00c24bbb0ed3b520190d1389e3fafecd526fb3a360dc8c','36be7e838aae91614dc99092ce60dd4c3d2c45a60b0b0353f01effaeac023856');
INSERT INTO "tokens" VALUES('951809289','4c3f03a0bc54e64e7feceeaeacbb63d11754ef3af1b45309f0de6a0556a5c6dc','cf9b48a6033495137bccf64e8b10fc4255a8f00d40af4d90316fe49410617134');
INSERT INTO "tokens" VALUES('951809289','548afd4ffb5d4998cdf6ebc1731b79ecbe1a4385e149b3b13e3dbd5791bf9e38','709e430340105b75498f5bf0f99a27b0f0e32e76a3c2ee7c7eca049e0dd96fe7');
INSERT INTO "tokens" VALUES('951809289','328e632543ae5a2a1fd880badacded07e31a13f048c3114682aed5415e139616','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('951809289','625448f82238b1f52c79b051c8b6d3f93d68cde06189f98f44c41e922ae2fa00','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('947973215','4de91b71f7e4cab53edede8257fcc6e0bc7347f8f2fe63108b2edd5d456ea750','d38b5389072ef92aaff512d6f84315a8821adfdb35133d1495f7046afc8fc98d');
INSERT INTO "tokens" VALUES('947973215','4e2068a67e516ae59cd2e698a7cfae852916a9af637698f92b84802e53a70bbe','cb72ea618835b1e959657a9b449eb26d8e11eac914762ad9100ea4272abdd05a');
INSERT INTO "tokens" VALUES('671525630','50a9c41d508ef5df6a2534ebb3f1ba95ae4cbe657b45eb42f3fbb1c4edf5f03c','61010e2dde793ea289cc3eb4248cb8067e596498e76b4d0107420d374c54d987');
INSERT INTO "tokens" VALUES('671525630','e8794aa5d28300625ae15caac4d617a4cd5338b1cf044343b3a31cd0d39d03bc','352786378706f28d9d2fb035408133e146897a87bbda4c8fd1adcf294dfbbba6');
INSERT INTO "tokens" VALUES('566825094','3316adbf4e93b08f7a697aafa85b7f0cdc3869e189416a1ded684fd3b4f6b1bb','f22a26053090350e115a6dbbd8c15398eb9bed544d5d6e3a2a9bb65c9d4d5c2e');
INSERT INTO "tokens" VALUES('566825094','4bfb722490deddfaaceddee9a56cb55471d6c1a19396b4e37dcdc85a4df3b2c2','279fb880d805ca3f028725e5fce211b351bacbee9352fe64981e20609d7ccc25');
INSERT INTO "tokens" VALUES('796377000','9a9c5b0d84a47d553dc5e4d51255a5a0c06fc9ac430d39f9b313159ff61f05df','94ef98372605606f07a538d1bda88a7ad00d62c0dcf63cae4985afd89685312d');
INSERT INTO "tokens" VALUES('796377000','1e1b57337b89d87247b8fc545b822d49d78ea5b11fb62751bc7bfb03826881c0','7e028ce8b0a83d7c8480563f6537f09f913313fc979d9951cefa8fc12d8137cd');
INSERT INTO "tokens" VALUES('796377000','a202299b62311214cb7130cf507bdc990d48760d11f572ead9f6920806f0d99e','2573303c0c589b6e5a964fb7bf6836cae68d32fd5401db5d0ae25a0b66c4e8dd');
INSERT INTO "tokens" VALUES('472602249','1b145a669c0a8b791db1b609252a7cd240815ce8063eb8b590086ad9400f5e8a','b4603601d8813a62c49dfe3dc6133cd90e3db05842cbae2a1404732d26367c1c');
INSERT INTO "tokens" VALUES('472602249','60879a33323ef86aab45444fa1662d9918203a2bf4205e3007ebe46b79ae0ce2','cbba55156040fe9f0280e228926309471b31b91e6eb1a2ae0958e06381c79b2c');
INSERT INTO "tokens" VALUES('472602249','d7cb4435b7fbab27f91c9a5671ed2e2802dc003e44c64d706e772452ae0b097b','7a2f7986713df0f4e1e916943bf818d5ab61c6d121860f0fa683b1865de699d8');
INSERT INTO "tokens" VALUES('472602249','969e97d4c2f40adfa5e5077feafa628afd0d803473d1f5605a1a78b03e6d5d9c','1c25f25209adb83e338ac6e30ff6d54bb653811d0fc17a520a93814f37dde8f9');
INSERT INTO "tokens" VALUES('472602249','612d240b29dd1d594dcfdb6e7404c0f0dbe54f4869c98fea5bbd440dc51cf9da','c3e9d2e76bacbfb7cd607335c3507eeed967a24860e7c45da9889307cd7aaab0');
INSERT INTO "tokens" VALUES('472602249','39609bc5f84f5033c04cb7ea17e0a6906848e83766a1bff3af0b2fb7a580311f','b4a4d04ef9c3c0571da1d84014f2952a8e0e6c281900d7d634ec4fa8e75a6f4a');
INSERT INTO "tokens" VALUES('472602249','397166c82e65fe0ae79fb20ce6df6afd7c8ca212003ae854ade566391e6ff79a','cf74be52a5c9e13ede768bb85f0bccf6fa787eff37ba7fe47b1d2eca4ea894ce');
INSERT INTO "tokens" VALUES('503347258','a0d4bf5d104cdd2b9adb6dc29ac248d4a658b3e9d3b9d978a171565b4bf80186','0fca1b366e33f010bd7acbb15c05b7929ed491f0da035e18e39b1410a6a21ac4');
INSERT INTO "tokens" VALUES('503347258','91c8b4b9228b38164d595bad10c85d155925e9b89df8b7798bf03663b9d57a68','8e5e99ca51bc6ba30e7f0dcc8bfc7f9d7631ecba78e990b03ece67c54a613cd3');
INSERT INTO "tokens" VALUES('503347258','d2fec73773617070f1764d57c1bd98e2cc3893c69698107632741d77c7614ed9','387d49b8a1f3d2f62ffd665c03ef59f9ac20d49bf45f0ec8cc969da0df5c2093');
INSERT INTO "tokens" VALUES('503347258','caa9eba4aca4e6db8a18f5871d3bfccee8e58df13395fc1760acc542fd27e500','7859b19137bc96ddd3f9d06607eeffe5c48594c109ad18c9b9f901b4c768f986');
INSERT INTO "tokens" VALUES('503347258','f2f0bf83ca79d15f97279908fccd9c474628a2f19e4850a840c9ce6365f852a4','7eca0e9cba93ea6a7ccb7eb5982ef8eba029d9984fcb8515934c6425e25b174a');
INSERT INTO "tokens" VALUES('507358829','ddc6d9b6f174180a55fd2026afb9dee6c843568fc6e56a179aa96d1a835e3a21','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('507358829','a1ad4e7f7e9479984bc68bedb0fd0219ace5fde727c702ad35acda9fc57b2932','583bc0f9992581e3344d6c49d8becc3c1b01de1c2bdc417df161a0b6e1912782');
INSERT INTO "tokens" VALUES('507358829','f54f450d2277c91ab7bd9271c798cd8654b342047cc4f34b8a3601e99831f3f7','d458159c9857c9a3703bfa00bffe6783547f6b76894846c6011d5d1d8d9a5d81');
INSERT INTO "tokens" VALUES('507358829','030b9ef4ae27ab26b49d5b85cc8922f50665ea35471d246e85f5f1b09648a996','668aadaa535d90bd38bc2859d6263c962f3e0dfd289746b06695556b5913c6a5');
INSERT INTO "tokens" VALUES('507358829','43118c2043e0e9e2cdbb61decc605547185c9e4416b4cab650e443fd6f29a940','14ad146762359dcda4572a6e3375681e89943f328d92f3a81f2918d1c6c52944');
INSERT INTO "tokens" VALUES('507358829','10637755dfd913e1a1bf5088089dd2363a792c56cf2950454bc7a081dc0935de','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('783735519','30d5cfdba263e7246e4e00b8372c0b62e74c76011ed8bc3a10b982b14df87520','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('758640499','f99cb237b2fb77cc73a92fcba3403c9367b2ab10b06e03e72225365ccaf466c5','c2927455d87bb58ab0be7d94898b9b8b6399aab3f69f5fb8f0606fd1797293eb');
INSERT INTO "tokens" VALUES('758640499','809760ceb126038493e7ea8db7d31ef084bd09c57fe07e2d424f703489d4e367','2ac85a5b5f5e64b1755c7df105b6132e659554442ea50a45495b5a7f0249d289');
CREATE TABLE totals (
	room VARCHAR(9) NOT NULL, 
	until BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_rooms_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX ix_pushes_due_at ON pushes (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_rooms_party ON rooms (party);
CREATE INDEX ix_grants_holder ON grants (holder);
CREATE INDEX ix_invited_device ON invited (device);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_matches_party ON matches (party, finished_at, room, "match");
CREATE INDEX ix_claims_holder ON claims (holder);
CREATE INDEX ix_bans_holder ON bans (holder);
CREATE INDEX ix_links_person ON links (person);
CREATE INDEX ix_link_devices_link ON link_devices (link);
COMMIT;
