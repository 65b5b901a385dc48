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
INSERT INTO "bans" VALUES('148943846',1,'f96034eadb5a6baf66d0e57e2c98d4ff','refused',1798912446880,1);
INSERT INTO "bans" VALUES('876396581',1,'f6f4386f110d89f5ce9ab8d5835bca5cf4d20c1db32ea688630ac953987c2dba','muted',1798912461614,4);
INSERT INTO "bans" VALUES('876396581',2,'d321746fe0da53fe3553d926d381f56c3f905daaecb8bca3d5acdf5de6b2324f','muted',1798912461614,4);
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
INSERT INTO "chat" VALUES('148943846','table',3,1798912446755,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('148943846','table',4,1798912446774,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('362530319','spectators',1,1798912455099,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('416548836','spectators',1,1798912456405,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('416548836','spectators',2,1798912456521,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('876396581','table',2,1798912461512,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('876396581','table',3,1798912461526,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('876396581','table',4,1798912461541,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('876396581','table',6,1798912461571,5,'Left',10,'Good game, says 4',NULL,NULL,6);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('876396581','233a473fe2b72e930a0c30fa0952e60a','{"number":1,"member":1,"at":1798912462849,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('2f057141ef93636cba91d75c4c9286fa',739983,'lady-and-tiger','667165981',19);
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
INSERT INTO "days" VALUES(20820,9,3);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739983,'lady-and-tiger','036a0dc7128b5415e8a49168468c21887e9ffd2916d0b91a0a9014aa6717b656');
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
INSERT INTO "devices" VALUES('333fc4bc1aaa40415477ba24f1ad8dd54bd23eac1016505ba3f020f699d15703','4a288fde7b99ef1fbd7cff1099363046','python-httpx/0.29.0',1798912439008,1798912439008);
INSERT INTO "devices" VALUES('ce77285542babff427ea692665cc9218e6afbada8da2985942fee1d94691bf63','09bb41719f58c0d69130299774391797','python-httpx/0.29.0',1798912439086,1798912439086);
INSERT INTO "devices" VALUES('9e1589ce4d9bf19450c3085485a31472143a70f4242a3a655d022329ea5fe8c4','d151b60f2e4764c7522d2a9673b09ceb','python-httpx/0.29.0',1798912445675,1798912445675);
INSERT INTO "devices" VALUES('d327746b8be0a69ad5550aa5caad89b775ac911ab84fe32fd168e449806dba2b','204addb5ff89019d49bb06ab3cfcb608','python-httpx/0.29.0',1798912445721,1798912445721);
INSERT INTO "devices" VALUES('5065d7f903241d3f081f20fb7470ab9a6d06bbd3555f259864dd6ffc06b645d8','09a01a543c5ec27f85f4ac0dd185cc77','python-httpx/0.29.0',1798912445746,1798912445746);
INSERT INTO "devices" VALUES('2b363a0af33494f1284a6f128ff63a82b1a9d3a4c607c74582079d2f65c64dca','5b3194661224031c72b8d33e480e26d6','python-httpx/0.29.0',1798912445784,1798912445784);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','f96034eadb5a6baf66d0e57e2c98d4ff','python-httpx/0.29.0',1798912446849,1798912446849);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','0bd6ea754e0ab2d846ab7eb7e42b479a','python-httpx/0.29.0',1798912446897,1798912446897);
INSERT INTO "devices" VALUES('03c127054d3ad66c5959d418685a20bf93562360bb11236cdbb4b318ca361bff','a312581f7df332aa16d79351a9d04383','python-httpx/0.29.0',1798912447157,1798912447157);
INSERT INTO "devices" VALUES('424ff98ebba7415008f39dd9cd73e5dd27d853e903308e0c4aab46470b0dcf9e','4656f9f49a71a915af6723e9ae7cd64f','python-httpx/0.29.0',1798912447187,1798912447187);
INSERT INTO "devices" VALUES('5bd74a402a77036d6a5083a08b6a458a8bc8d34bc0ec5004b122a81e88229aa9','8b140e36343c6ca894eb32299a227c7b','python-httpx/0.29.0',1798912454960,1798912454960);
INSERT INTO "devices" VALUES('b4e90db1ef8301dad8db6dab7eceb027fe46354732d447af6035ba9ab2a733b8','f58c4adc1e15aefbb2a4fc8d9ed2d388','python-httpx/0.29.0',1798912454995,1798912454995);
INSERT INTO "devices" VALUES('e0d83385aa750f5a5decc0b09c71ca52bc4f515f0ab376cda9779bfbcf72e814','ff4f5c6f08b1a8b86c41e96cefd3efbf','python-httpx/0.29.0',1798912455026,1798912455026);
INSERT INTO "devices" VALUES('e3c5356c74fca1dad2bb071c50368f7bfe3de6bfd319da79487b3fb8977f8b9d','b834250591d5e2ea72e2d7aadd571b3d','python-httpx/0.29.0',1798912455053,1798912455053);
INSERT INTO "devices" VALUES('89973d4084568abd5ebeb9766de9fdb3423eb0e50770410d4d5d5cb8d54ece4a','94c80e27f10638bbba875d41eedad398','python-httpx/0.29.0',1798912455425,1798912455425);
INSERT INTO "devices" VALUES('4bc525d976bd36b1787417960ca1945763a9cb7c94f9464d88c3acb07c5db1f3','8477b5975456fb2bcafd3f24c524c6ea','python-httpx/0.29.0',1798912455455,1798912455455);
INSERT INTO "devices" VALUES('7cced36834c2a135bd9a15e49b2abeff97ca58192ff102cfa112236c4e37741b','5f0a016a3a4516d705512084e646975f','python-httpx/0.29.0',1798912455476,1798912455476);
INSERT INTO "devices" VALUES('1116ba0cdbf71c7c67f83f37216576aa7f08c90ef618eb75912b84fb226d674d','ab648ec9febfeb2344816925e2a64134','python-httpx/0.29.0',1798912455530,1798912455530);
INSERT INTO "devices" VALUES('b9bd3a68c62abd81b066de67d2b93d739bd94b64e75eeb7872dde714617181ce','5382e1443088e426beb91e3a4d70edc8','python-httpx/0.29.0',1798912455581,1798912455581);
INSERT INTO "devices" VALUES('fbd0c1f01ac84a46c8ac6edea4178ad165674180fd21b96bb9aff9de7b6ccdd9','38311afb6447f8f3bfd7667c1910eed2','python-httpx/0.29.0',1798912455615,1798912455615);
INSERT INTO "devices" VALUES('e728ad561b48bb24e1b1ff9fcc4d114f556071cb71d620b86d8fac53d2110b74','daf31751e76f6b94a4563dd1f17371d2','python-httpx/0.29.0',1798912455649,1798912455649);
INSERT INTO "devices" VALUES('c3ebc36f603d78257f6defa5c6d1964f59b5ee0c5d8dff5488cee6cd72be843a','9f23601c4ca3a6fea7fe46448789bb19','python-httpx/0.29.0',1798912455696,1798912455696);
INSERT INTO "devices" VALUES('dfd20dc0d768873695d708198f327a1867fd16a9c64b86299fe398456f8cb06f','4a77f6be3b0a40af2334e8ffdc12293a','python-httpx/0.29.0',1798912455730,1798912455730);
INSERT INTO "devices" VALUES('c2b88cf8565a3e9d58553b8bac946fe5ef05396822405d1e4830d966ca0ec6fa','5ceee74669022e2146f54b8e9871005d','python-httpx/0.29.0',1798912455764,1798912455764);
INSERT INTO "devices" VALUES('82c36b5784446bf6b0988755e683e4c575901df08b8b1641ef6b8c8dbd6c15f2','041304a5744b5946fe26101489dc49d7','python-httpx/0.29.0',1798912456579,1798912456579);
INSERT INTO "devices" VALUES('5c723d4d367166e3aeaaed639ca2d5205f72220cf7e7c171e140827ae3307983','006c28b04aa5ff9470cbd61649a1ab8b','python-httpx/0.29.0',1798912456611,1798912456611);
INSERT INTO "devices" VALUES('e8b4d9fee20f508891e2e9391f6af2c9b52daefa7c3b1e4ef326e0157f70eea6','04f0c763a236c8acbd9155df29d837ed','python-httpx/0.29.0',1798912456646,1798912456646);
INSERT INTO "devices" VALUES('a922186e8d658a2cd3ece5d547f9769755f840fd08b1db3052cb48970fe5a0cb','233c1f6eb68a2d515832fbb7c7d6a1a2','python-httpx/0.29.0',1798912456681,1798912456681);
INSERT INTO "devices" VALUES('8de1e2321c300534f6d6231f3b3d066444daf32b1d1bbd758305c96bab41fea7','17e8e64af490277a824dc0a60d21d368','python-httpx/0.29.0',1798912456730,1798912456730);
INSERT INTO "devices" VALUES('17fa84773fbb44f01db9e0fb2a5e6fd292eb19c66b7a72d1d5167ac34162f1c1','535dce2a878288ade15d9c6607766415','python-httpx/0.29.0',1798912460438,1798912460438);
INSERT INTO "devices" VALUES('0a41ba14068bae2edf60252d08366d4e5c3603b3695f914f68fe0f6d5ba4dc93','3f9146b40ff664b3ae192fa4c2695029','python-httpx/0.29.0',1798912460472,1798912460472);
INSERT INTO "devices" VALUES('b497dcc738c7e08dcdbc3cb45bc73e896f5a81cb9183fb5dde372427661f3f25','093aa2b91f7fe01c506ee851b41f5c97','python-httpx/0.29.0',1798912460498,1798912460498);
INSERT INTO "devices" VALUES('10d727d8c3f2a44e30f6211fabb199d028a620682a4f4dfa45efe8f76e5bcc0d','ed63b7162aa87e955af30aac0ebe4deb','python-httpx/0.29.0',1798912460520,1798912460520);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','75f3b099883a1c00cabac324672a1898','python-httpx/0.29.0',1798912461138,1798912461138);
INSERT INTO "devices" VALUES('e7c722034dcaf572e19d16c622de16d8176e80ab9c65de1084d003a3bffedd0b','9669972cda49f5326216979a00f6dc05','python-httpx/0.29.0',1798912461167,1798912461167);
INSERT INTO "devices" VALUES('074f816fe4cb6ab19152efbca3d615e0f795938b3811fba351ccae7a546180bb','274a0a1d9ecc0ce0f14fcca60b267b71','python-httpx/0.29.0',1798912461190,1798912461190);
INSERT INTO "devices" VALUES('f6f4386f110d89f5ce9ab8d5835bca5cf4d20c1db32ea688630ac953987c2dba','916bc5ce2050308423f70a570b90ecdd','python-httpx/0.29.0',1798912461212,1798912461212);
INSERT INTO "devices" VALUES('a5ab56c73cad2c437bebbe603da6ce55d82a7969dd448a44c0810be03dcc9f02','57835ff882cde21bcfa70a2930341dd3','python-httpx/0.29.0',1798912461232,1798912461232);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','75f3b099883a1c00cabac324672a1898','python-httpx/0.29.0',1798912461738,1798912461738);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','233a473fe2b72e930a0c30fa0952e60a','python-httpx/0.29.0',1798912462842,1798912462842);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','2f057141ef93636cba91d75c4c9286fa','python-httpx/0.29.0',1798912462914,1798912462914);
INSERT INTO "devices" VALUES('16ae26f3d888499977a827cbd78fc1e4ed85d115189e7384c0000433cc6b16e2','6c0f3b2bf0215c880fe27605ee0495aa','python-httpx/0.29.0',1798912464003,1798912464003);
INSERT INTO "devices" VALUES('d91049b1ed475ee34d76d3acddade4beb47aeac074c65d49df52e1e596105aea','a5be065e0ad2d50661d4605f92f13dd2','python-httpx/0.29.0',1798912464031,1798912464031);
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
INSERT INTO "events" VALUES('194733907',1,1,1798912444659,'clock_extended','{"by_ms":5375}');
INSERT INTO "events" VALUES('194733907',1,2,1798912444725,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('148943846',1,1,1798912445846,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,2,1798912445861,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,3,1798912445896,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,4,1798912445911,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,5,1798912445925,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('148943846',1,6,1798912445948,'move_made','{"turn":3,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,7,1798912445968,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,8,1798912445983,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,9,1798912445997,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,10,1798912446013,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cat","cat","cheese","cat","cheese","cheese","cat","cat","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('148943846',1,11,1798912446034,'move_made','{"turn":5,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,12,1798912446056,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,13,1798912446072,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,14,1798912446087,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 3","items":["cat","cheese","cat","cat","cheese","cheese","cheese","cat","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('148943846',1,15,1798912446109,'move_made','{"turn":7,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,16,1798912446133,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,17,1798912446152,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,18,1798912446171,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,19,1798912446194,'move_made','{"turn":9,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,20,1798912446217,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,21,1798912446234,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,22,1798912446257,'move_made','{"turn":11,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,23,1798912446280,'move_made','{"turn":12,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',1,24,1798912446296,'move_made','{"turn":12,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 6","items":["cat","cheese","cat","cheese","cheese","cheese","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('148943846',2,1,1798912446358,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,2,1798912446373,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,3,1798912446408,'move_made','{"turn":3,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,4,1798912446428,'move_made','{"turn":4,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,5,1798912446449,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,6,1798912446471,'move_made','{"turn":6,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,7,1798912446493,'move_made','{"turn":7,"seat":0,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,8,1798912446514,'move_made','{"turn":8,"seat":1,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,9,1798912446535,'move_made','{"turn":9,"seat":0,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,10,1798912446559,'move_made','{"turn":10,"seat":1,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,11,1798912446581,'move_made','{"turn":11,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,12,1798912446602,'move_made','{"turn":12,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,13,1798912446623,'move_made','{"turn":13,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,14,1798912446646,'move_made','{"turn":14,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,15,1798912446670,'move_made','{"turn":15,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',2,16,1798912446692,'move_made','{"turn":16,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,1,1798912446988,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,2,1798912447011,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,3,1798912447027,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,4,1798912447053,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,5,1798912447068,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cat","cat","cheese","cheese","cat","cheese","cat","cheese","cheese","cheese","cheese","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('148943846',3,6,1798912447088,'move_made','{"turn":3,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,7,1798912447110,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('148943846',3,8,1798912447125,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('387479540',1,1,1798912450238,'move_made','{"turn":1,"seat":0,"move":"place 1 blue","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('387479540',1,2,1798912450245,'move_made','{"turn":2,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('387479540',1,3,1798912454883,'clock_restarted','{}');
INSERT INTO "events" VALUES('387479540',1,4,1798912454915,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('387479540',1,5,1798912454924,'clock_resumed','{}');
INSERT INTO "events" VALUES('387479540',1,6,1798912454931,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('387479540',1,7,1798912454939,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('387479540',1,8,1798912454948,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('362530319',1,1,1798912455094,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,2,1798912455097,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,3,1798912455123,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cheese","cat","cheese","cheese","cheese","cat","cat","cheese","cheese","cheese","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('362530319',1,4,1798912455126,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,5,1798912455130,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,6,1798912455174,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('362530319',1,7,1798912455185,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,8,1798912455193,'bots_hurried','{}');
INSERT INTO "events" VALUES('362530319',1,9,1798912455193,'clock_resumed','{}');
INSERT INTO "events" VALUES('362530319',1,10,1798912455197,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,11,1798912455199,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,12,1798912455203,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,13,1798912455207,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,14,1798912455210,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,15,1798912455212,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,16,1798912455214,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,17,1798912455216,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,18,1798912455218,'move_made','{"turn":7,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,19,1798912455220,'move_made','{"turn":7,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,20,1798912455222,'move_made','{"turn":8,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,21,1798912455224,'move_made','{"turn":8,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,22,1798912455226,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,23,1798912455227,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,24,1798912455229,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,25,1798912455231,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,26,1798912455233,'move_made','{"turn":11,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,27,1798912455235,'move_made','{"turn":11,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,28,1798912455237,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,29,1798912455241,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,30,1798912455246,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,31,1798912455248,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,32,1798912455250,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,33,1798912455253,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,34,1798912455256,'move_made','{"turn":15,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,35,1798912455259,'move_made','{"turn":15,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,36,1798912455263,'move_made','{"turn":16,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,37,1798912455266,'move_made','{"turn":16,"seat":2,"move":"steal","by":"bot","draws":[{"label":"tie-break deck","items":["cat","cat","cheese","cat","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('362530319',1,38,1798912455270,'move_made','{"turn":17,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,39,1798912455272,'move_made','{"turn":17,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,40,1798912455276,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,41,1798912455281,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,42,1798912455287,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,43,1798912455290,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,44,1798912455294,'move_made','{"turn":20,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,45,1798912455296,'move_made','{"turn":20,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,46,1798912455299,'move_made','{"turn":21,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,47,1798912455302,'move_made','{"turn":21,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,48,1798912455305,'move_made','{"turn":22,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,49,1798912455307,'move_made','{"turn":22,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,50,1798912455310,'move_made','{"turn":23,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,51,1798912455313,'move_made','{"turn":23,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,52,1798912455316,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,53,1798912455321,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,54,1798912455329,'move_made','{"turn":25,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,55,1798912455332,'move_made','{"turn":25,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,56,1798912455337,'move_made','{"turn":26,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,57,1798912455340,'move_made','{"turn":26,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,58,1798912455343,'move_made','{"turn":27,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,59,1798912455346,'move_made','{"turn":27,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,60,1798912455349,'move_made','{"turn":28,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,61,1798912455352,'move_made','{"turn":28,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,62,1798912455355,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,63,1798912455362,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,64,1798912455369,'move_made','{"turn":30,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,65,1798912455373,'move_made','{"turn":30,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,66,1798912455376,'move_made','{"turn":31,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('362530319',1,67,1798912455379,'move_made','{"turn":31,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('524960204',1,1,1798912455510,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('524960204',1,2,1798912455520,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('524007136',1,1,1798912455926,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,2,1798912455939,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,3,1798912455959,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,4,1798912455974,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,5,1798912455998,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,6,1798912456011,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,7,1798912456023,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,8,1798912456037,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,9,1798912456059,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,10,1798912456074,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,11,1798912456089,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('524007136',1,12,1798912456103,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,1,1798912456135,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,2,1798912456165,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,3,1798912456194,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,4,1798912456215,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,5,1798912456229,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,6,1798912456243,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,7,1798912456264,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,8,1798912456280,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,9,1798912456301,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('246038336',1,10,1798912456316,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('416548836',1,1,1798912456437,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('416548836',1,2,1798912456453,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('416548836',1,3,1798912456469,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('416548836',1,4,1798912456550,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,1,1798912456895,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,2,1798912456911,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,3,1798912456926,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,4,1798912456941,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('690806409',1,5,1798912456971,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,6,1798912456986,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,7,1798912457000,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,8,1798912457022,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,9,1798912457036,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,10,1798912457053,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,11,1798912457075,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,12,1798912457090,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('690806409',1,13,1798912457107,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('823235209',1,1,1798912460215,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('823235209',1,2,1798912460248,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('823235209',1,3,1798912460272,'move_made','{"turn":3,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('823235209',1,4,1798912460314,'move_made','{"turn":4,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('614819209',1,1,1798912460363,'move_made','{"turn":1,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('614819209',1,2,1798912460398,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('614819209',1,3,1798912460427,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('876825143',1,1,1798912460602,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,2,1798912460625,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,3,1798912460639,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,4,1798912460639,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('876825143',1,5,1798912460655,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"card 2","items":["cat","cheese"]}]}');
INSERT INTO "events" VALUES('876825143',1,6,1798912460677,'move_made','{"turn":3,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,7,1798912460707,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,8,1798912460723,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,9,1798912460723,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('876825143',1,10,1798912460737,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[{"label":"card 3","items":["cheese","cat"]}]}');
INSERT INTO "events" VALUES('876825143',1,11,1798912460760,'move_made','{"turn":5,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,12,1798912460784,'move_made','{"turn":6,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,13,1798912460800,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,14,1798912460800,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('876825143',1,15,1798912460816,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[{"label":"card 4","items":["cheese","cat"]}]}');
INSERT INTO "events" VALUES('876825143',1,16,1798912460840,'move_made','{"turn":7,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,17,1798912460862,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,18,1798912460879,'move_made','{"turn":8,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',1,19,1798912460879,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('876825143',1,20,1798912460899,'move_made','{"turn":8,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,1,1798912460979,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,2,1798912461006,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,3,1798912461024,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,4,1798912461024,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('876825143',2,5,1798912461043,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"card 2","items":["cat","cheese"]}]}');
INSERT INTO "events" VALUES('876825143',2,6,1798912461069,'move_made','{"turn":3,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,7,1798912461091,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,8,1798912461106,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876825143',2,9,1798912461106,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('876825143',2,10,1798912461128,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('876396581',1,1,1798912461286,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,2,1798912461301,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,3,1798912461315,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,4,1798912461327,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,5,1798912461341,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('876396581',1,6,1798912461361,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,7,1798912461378,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,8,1798912461394,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,9,1798912461418,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,10,1798912461431,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,11,1798912461445,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,12,1798912461465,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,13,1798912461479,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('876396581',1,14,1798912461492,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,1,1798912462943,'move_made','{"turn":1,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,2,1798912462991,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,3,1798912462995,'move_made','{"turn":3,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,4,1798912463008,'move_made','{"turn":4,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,5,1798912463012,'move_made','{"turn":5,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,6,1798912463026,'move_made','{"turn":6,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,7,1798912463030,'move_made','{"turn":7,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,8,1798912463045,'move_made','{"turn":8,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,9,1798912463054,'move_made','{"turn":9,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,10,1798912463071,'move_made','{"turn":10,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,11,1798912463075,'move_made','{"turn":11,"seat":1,"move":"place 3 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,12,1798912463088,'move_made','{"turn":12,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,13,1798912463091,'move_made','{"turn":13,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,14,1798912463105,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,15,1798912463109,'move_made','{"turn":15,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,16,1798912463123,'move_made','{"turn":16,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,17,1798912463126,'move_made','{"turn":17,"seat":1,"move":"place 1 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,18,1798912463140,'move_made','{"turn":18,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,19,1798912463144,'move_made','{"turn":19,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,20,1798912463157,'move_made','{"turn":20,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('667165981',1,21,1798912463161,'move_made','{"turn":21,"seat":1,"move":"place 3 blue","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('194733907','4a288fde7b99ef1fbd7cff1099363046',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('194733907','09bb41719f58c0d69130299774391797',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('148943846','d151b60f2e4764c7522d2a9673b09ceb',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('148943846','204addb5ff89019d49bb06ab3cfcb608',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('148943846','09a01a543c5ec27f85f4ac0dd185cc77',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('148943846','5b3194661224031c72b8d33e480e26d6',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('148943846','f96034eadb5a6baf66d0e57e2c98d4ff',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('148943846','0bd6ea754e0ab2d846ab7eb7e42b479a',3,'active','{"member":3,"state":"active","claimed_at":1798912446917,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('387479540','a312581f7df332aa16d79351a9d04383',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('387479540','4656f9f49a71a915af6723e9ae7cd64f',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('893293436','8b140e36343c6ca894eb32299a227c7b',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('893293436','f58c4adc1e15aefbb2a4fc8d9ed2d388',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('362530319','ff4f5c6f08b1a8b86c41e96cefd3efbf',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('362530319','b834250591d5e2ea72e2d7aadd571b3d',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('524960204','94c80e27f10638bbba875d41eedad398',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('524960204','8477b5975456fb2bcafd3f24c524c6ea',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('524960204','5f0a016a3a4516d705512084e646975f',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','ab648ec9febfeb2344816925e2a64134',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','5382e1443088e426beb91e3a4d70edc8',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','38311afb6447f8f3bfd7667c1910eed2',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','daf31751e76f6b94a4563dd1f17371d2',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','9f23601c4ca3a6fea7fe46448789bb19',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','4a77f6be3b0a40af2334e8ffdc12293a',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('776477236','5ceee74669022e2146f54b8e9871005d',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('320305009','041304a5744b5946fe26101489dc49d7',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('320305009','006c28b04aa5ff9470cbd61649a1ab8b',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('320305009','04f0c763a236c8acbd9155df29d837ed',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('320305009','233c1f6eb68a2d515832fbb7c7d6a1a2',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('320305009','17e8e64af490277a824dc0a60d21d368',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876825143','535dce2a878288ade15d9c6607766415',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876825143','3f9146b40ff664b3ae192fa4c2695029',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876825143','093aa2b91f7fe01c506ee851b41f5c97',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876825143','ed63b7162aa87e955af30aac0ebe4deb',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876396581','75f3b099883a1c00cabac324672a1898',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876396581','9669972cda49f5326216979a00f6dc05',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876396581','274a0a1d9ecc0ce0f14fcca60b267b71',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876396581','57835ff882cde21bcfa70a2930341dd3',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('876396581','233a473fe2b72e930a0c30fa0952e60a',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('667165981','2f057141ef93636cba91d75c4c9286fa',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('334501734','6c0f3b2bf0215c880fe27605ee0495aa',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('334501734','a5be065e0ad2d50661d4605f92f13dd2',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('194733907',5,'{"code":"194733907","created_at":1798912439032,"invitation":"ce38c2a850a772ba05e8e56ad855488d","next_member":4,"host":1,"acting_host":null,"lineups":{"194733907":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('148943846',18,'{"code":"148943846","created_at":1798912445682,"invitation":"860e49118295193465c40569f435f2cd","next_member":5,"host":2,"acting_host":null,"lineups":{"148943846":[2,3,4,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('387479540',5,'{"code":"387479540","created_at":1798912447161,"invitation":"23785fe39bdadded42bb76c43fa167e8","next_member":4,"host":1,"acting_host":null,"lineups":{"387479540":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('893293436',2,'{"code":"893293436","created_at":1798912454965,"invitation":"7f2c2eb59768732ae0ed65f602e0aab6","next_member":3,"host":1,"acting_host":null,"lineups":{"893293436":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('362530319',6,'{"code":"362530319","created_at":1798912455031,"invitation":"67e91ef97f384bd12e7e3a92385e4b97","next_member":5,"host":1,"acting_host":null,"lineups":{"362530319":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('524960204',5,'{"code":"524960204","created_at":1798912455429,"invitation":"d3598386c689f32289d6e8e81336cd2b","next_member":4,"host":1,"acting_host":null,"lineups":{"524960204":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('776477236',15,'{"code":"776477236","created_at":1798912455534,"invitation":"4a8d88f7fd3c990686d52dc007adbd7f","next_member":8,"host":1,"acting_host":null,"lineups":{"776477236":[],"416548836":[1,2,3]},"queue":[5,6,4,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798912456338,"deals":[{"at":1798912455858,"tables":[[5,2,6,3],[1,4,7]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('320305009',14,'{"code":"320305009","created_at":1798912456584,"invitation":"6f68835ed1bc48b67e61dfa3929ad9a6","next_member":6,"host":1,"acting_host":null,"lineups":{"320305009":[5],"823235209":[1,4],"614819209":[2,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798912456850,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798912460314,"round":2,"running":["614819209"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798912456850,"number":1,"is_final":false},"members":[2,1,4,3],"places":[2,1,2,4],"points":[50,100,50,0]},{"round":{"night":1798912456850,"number":2,"is_final":false},"members":[1,4],"places":[1,1],"points":[50,50]}],"guesses":{"5":[0,1]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798912456850,"tables":[[2,1,4,3]]},{"at":1798912460132,"tables":[[1,4],[2,3]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('876825143',6,'{"code":"876825143","created_at":1798912460443,"invitation":"d6a312e4a9f7d6ab4b3318a87230e651","next_member":5,"host":1,"acting_host":null,"lineups":{"876825143":[1,2,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('876396581',14,'{"code":"876396581","created_at":1798912461142,"invitation":"4945dbeebee34bd91b6fd29a55c0f34b","next_member":6,"host":1,"acting_host":null,"lineups":{"876396581":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":2,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('667165981',1,'{"code":"667165981","created_at":1798912462919,"invitation":"4b1be3c79c218348bdaec5a5d81564f0","next_member":3,"host":1,"acting_host":null,"lineups":{"667165981":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":{"day":739983,"ends_at":1798921800000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('334501734',3,'{"code":"334501734","created_at":1798912464007,"invitation":"481bbea72dab77e19627e7633ba884a9","next_member":3,"host":1,"acting_host":null,"lineups":{"334501734":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('876396581','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','4945dbeebee34bd91b6fd29a55c0f34b',1798912461791);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','3cd804b52db26e5ee51f53445624c7ab557943ab3fdcf25a549fddfe2cbd1361');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('3cd804b52db26e5ee51f53445624c7ab557943ab3fdcf25a549fddfe2cbd1361','75f3b099883a1c00cabac324672a1898',NULL);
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
INSERT INTO "matches" VALUES('194733907',1,'194733907','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"3fa3d0c3c644ff13054d4c2f102e43b2ccda05230764eaa5ea57494158978504","draws":[{"label":"doubled colours","items":["red","green","yellow","blue"]},{"label":"action cards","items":["red","green","blue","green","red","yellow"]},{"label":"goal cards","items":["green","red","blue","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798912439163,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798912444725,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true}');
INSERT INTO "matches" VALUES('148943846',1,'148943846','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"027b7111b1bc04428e0b0e35df6e878d5075f6c9f304051f13770a31a2eac5d0","draws":[{"label":"mouse cards","items":["1","4","3","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","3","1","0"]}],"started_at":1798912445807,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798912446296,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,0,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[1,2],"count":2},{"kind":"trusting","seats":[1],"count":4},{"kind":"detective","seats":[0],"count":2},{"kind":"honest","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":2},{"kind":"believed","seat":0,"times":3,"chances":3},{"kind":"believes","seat":0,"times":2,"chances":4},{"kind":"lies","seat":1,"times":2,"chances":2},{"kind":"believed","seat":1,"times":2,"chances":3},{"kind":"believes","seat":1,"times":4,"chances":4},{"kind":"lies","seat":2,"times":1,"chances":1},{"kind":"believed","seat":2,"times":2,"chances":3},{"kind":"believes","seat":2,"times":2,"chances":3},{"kind":"lies","seat":3,"times":0,"chances":1},{"kind":"believed","seat":3,"times":2,"chances":3},{"kind":"believes","seat":3,"times":1,"chances":1}],"places":[2,1,3,4],"points":[67,100,33,0],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('148943846',2,'148943846','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"524af5737248c75dffca16c4a60309f9ee501d79ea9f72c41129e63900774421","draws":[{"label":"doubled colours","items":["blue","red","green","yellow"]},{"label":"action cards","items":["green","red","red","blue","blue","yellow"]},{"label":"goal cards","items":["red","blue","yellow","green"]},{"label":"first player","items":["0","1"]}],"started_at":1798912446335,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798912446692,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-2,1],"resigned":null},"awards":[{"kind":"sly","seats":[1],"count":3},{"kind":"exposed","seats":[0],"count":3}],"habits":[{"kind":"bluffs","seat":0,"times":5,"chances":7},{"kind":"caught","seat":0,"times":3,"chances":5},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":5,"chances":7},{"kind":"caught","seat":1,"times":2,"chances":5},{"kind":"goal","seat":1,"times":1,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('148943846',3,'148943846','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"cc81f9e742d999d12b61486a84666543cc81b61269628e1aa3a83863bff559bf","draws":[{"label":"mouse cards","items":["3","2","4","1"]},{"label":"deck","items":["cat","cat","cheese","cat","cheese","cheese","cheese","cheese","cat","cheese","cat","cheese","cat","cat"]},{"label":"first informer","items":["2","1","0","3"]}],"started_at":1798912446941,"restored":false,"round":null}','[{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('387479540',1,'387479540','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"0101e315fd44f0419a1ff4ef2ad4a6ff8b1df18b0d364a91b2e4d24e2ed7327f","draws":[{"label":"doubled colours","items":["yellow","red","green","blue"]},{"label":"action cards","items":["blue","yellow","red","green","red","yellow"]},{"label":"goal cards","items":["red","yellow","green","blue"]},{"label":"first player","items":["0","1"]}],"started_at":1798912447226,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('362530319',1,'362530319','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"d988c317d1188f9bb46e3a49787dac97f2c6137e0936fa0dad2fcc1b5e032c9a","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cat","cat","cheese","cat","cheese","cheese","cheese","cat","cat","cat","cat","cheese","cat","cheese","cheese","cheese"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798912455088,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798912455379,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,10,10],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,1,2],"points":[0,100,50],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('524960204',1,'524960204','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"0e58a3a96402ecba54d1737ff42747832610a20ca5d3d94c634b783be7968c9a","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cheese","cat","cheese","cat","cheese","cheese","cat","cheese","cheese","cat","cat","cheese","cat"]},{"label":"first informer","items":["1","2","0"]}],"started_at":1798912455498,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('246038336',1,'776477236','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"6dfd013b6e01691c2d4e31b749c45768ae5edb61bf95d0ca5196f82f10cd01fc","draws":[{"label":"mouse cards","items":["1","3","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798912455880,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null}]',1798912456316,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('524007136',1,'776477236','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"6948f0182625c4f382ef8e888e935b2900d43dc0882c86a9ba6521bc9a175b81","draws":[{"label":"mouse cards","items":["4","1","3","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese"]},{"label":"first informer","items":["3","0","1","2"]}],"started_at":1798912455880,"restored":false,"round":null}','[{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798912456103,'{"game":"cheese-thief","result":{"winners":[0],"scores":[1,0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[1,2,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[1,2,2,2],"points":[100,33,33,33],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('416548836',1,'776477236','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"fc299c8764811e9719eff4c951e927567a2751b53d291ec5b9027a28d604dcae","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["2","0","1"]}],"started_at":1798912456381,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('690806409',1,'320305009','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"9f4913f0d5e5526797d5b55521fd18f1f50b9c91d4fe55edc3cfd2f368b93c0e","draws":[{"label":"mouse cards","items":["4","1","3","2"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["3","0","1","2"]}],"started_at":1798912456850,"restored":false,"round":{"night":1798912456850,"number":1,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798912457107,'{"game":"cheese-thief","result":{"winners":[1],"scores":[2,2,2,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,1,2,4],"points":[50,100,50,0],"round":{"night":1798912456850,"number":1,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('614819209',1,'320305009','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"942f2977bb80b3893e148e6554934e5d5da30a421c455d774b979301110869ef","draws":[{"label":"doubled colours","items":["green","blue","yellow","red"]},{"label":"action cards","items":["blue","green","red","blue","yellow","green"]},{"label":"goal cards","items":["red","yellow","blue","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798912460132,"restored":false,"round":{"night":1798912456850,"number":2,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('823235209',1,'320305009','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"24eacf9920b52a08c624b9e13573b3ece65565bbcc5b524d66f47d3ea1c3ba21","draws":[{"label":"doubled colours","items":["yellow","red","green","blue"]},{"label":"action cards","items":["green","yellow","yellow","red","red","blue"]},{"label":"goal cards","items":["blue","green","red","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798912460132,"restored":false,"round":{"night":1798912456850,"number":2,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',1798912460314,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798912456850,"number":2,"is_final":false},"is_slow":false}');
INSERT INTO "matches" VALUES('876825143',1,'876825143','{"game":"cheese-party","rules_version":1,"house_rules":{"laps":"one","last_call":"on"},"turn_seconds":0,"seed":"cc97468ed0d30903b21044087c15ef6f4df87895460b4764b1d35df2ec24783a","draws":[{"label":"informers","items":["3","1","0","2"]},{"label":"looks","items":["13","2","36","32","39","1","31","19","34","9","6","43","22","3","47","8","50","49","12","27","28","5","25","46","38","37","33","41","7","23","29","14","30","24","45","15","40","20","10","21","4","16","48","44","17","42","18","26","11","35"]},{"label":"doings","items":["32","16","25","48","10","42","29","21","44","45","23","27","46","3","17","9","33","26","13","1","20","39","38","15","47","34","18","50","35","24","40","7","11","22","36","31","41","37","30","49","14","4","43","19","12","8","6","5","28","2"]},{"label":"card 1","items":["cheese","cat"]}],"started_at":1798912460542,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798912460899,'{"game":"cheese-party","result":{"winners":[2],"scores":[5,4,6,5],"resigned":null},"awards":[{"kind":"liar","seats":[2],"count":2}],"habits":[],"places":[2,4,1,2],"points":[50,0,100,50],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('876825143',2,'876825143','{"game":"cheese-party","rules_version":1,"house_rules":{"laps":"one","last_call":"on"},"turn_seconds":0,"seed":"da33da96002d98f4f1a378d4aa7d33e26f0933116dc6981b7bb7bbed89da806e","draws":[{"label":"informers","items":["3","1","2","0"]},{"label":"looks","items":["5","4","1","40","29","43","50","46","26","28","35","33","7","22","34","36","24","37","15","30","9","20","6","47","25","12","23","3","44","11","49","38","21","10","19","45","32","31","42","48","14","13","18","27","2","41","17","39","8","16"]},{"label":"doings","items":["32","14","6","26","2","36","16","30","47","19","37","8","41","29","33","17","45","21","20","44","46","27","7","40","1","48","4","10","3","25","13","35","34","23","39","5","28","50","22","31","43","15","9","38","24","18","11","49","42","12"]},{"label":"card 1","items":["cat","cheese"]}],"started_at":1798912460927,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('876396581',1,'876396581','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"6198aece1e89aae470e399fe6b3f57008f88aeab54593061738b518f1688154c","draws":[{"label":"mouse cards","items":["4","5","2","3","1"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["3","1","0","4","2"]}],"started_at":1798912461253,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798912461492,'{"game":"cheese-thief","result":{"winners":[3],"scores":[2,2,1,2,1],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[2,2,4,1,4],"points":[63,63,13,100,13],"round":null,"is_slow":false}');
INSERT INTO "matches" VALUES('667165981',1,'667165981','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"boldest"},"turn_seconds":0,"seed":"036a0dc7128b5415e8a49168468c21887e9ffd2916d0b91a0a9014aa6717b656","draws":[{"label":"doubled colours","items":["red","green","blue","yellow"]},{"label":"action cards","items":["red","yellow","green","blue","green","red"]},{"label":"goal cards","items":["red","green","yellow","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798912462919,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798912463161,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-1,0],"resigned":null},"awards":[{"kind":"weaver","seats":[0],"count":5},{"kind":"sly","seats":[1],"count":3},{"kind":"exposed","seats":[0],"count":6}],"habits":[{"kind":"bluffs","seat":0,"times":6,"chances":10},{"kind":"caught","seat":0,"times":6,"chances":6},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":3,"chances":11},{"kind":"caught","seat":1,"times":0,"chances":3},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false}');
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
INSERT INTO "members" VALUES('194733907',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912465525,4,NULL);
INSERT INTO "members" VALUES('194733907',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912465530,4,NULL);
INSERT INTO "members" VALUES('194733907',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798912439135,4,NULL);
INSERT INTO "members" VALUES('148943846',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912465562,5,NULL);
INSERT INTO "members" VALUES('148943846',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912465568,5,NULL);
INSERT INTO "members" VALUES('148943846',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798912465573,5,NULL);
INSERT INTO "members" VALUES('148943846',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798912465578,5,NULL);
INSERT INTO "members" VALUES('387479540',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912454913,4,NULL);
INSERT INTO "members" VALUES('387479540',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798912447200,3,'removed');
INSERT INTO "members" VALUES('387479540',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798912447216,4,NULL);
INSERT INTO "members" VALUES('893293436',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912465638,3,NULL);
INSERT INTO "members" VALUES('893293436',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912455009,3,NULL);
INSERT INTO "members" VALUES('362530319',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912455087,5,NULL);
INSERT INTO "members" VALUES('362530319',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912455098,5,NULL);
INSERT INTO "members" VALUES('362530319',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798912455070,4,NULL);
INSERT INTO "members" VALUES('362530319',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798912455079,5,NULL);
INSERT INTO "members" VALUES('524960204',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912455495,4,NULL);
INSERT INTO "members" VALUES('524960204',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912465691,4,NULL);
INSERT INTO "members" VALUES('524960204',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798912455489,4,'left');
INSERT INTO "members" VALUES('776477236',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912455806,8,NULL);
INSERT INTO "members" VALUES('776477236',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912455823,8,NULL);
INSERT INTO "members" VALUES('776477236',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798912455829,8,NULL);
INSERT INTO "members" VALUES('776477236',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798912455835,8,NULL);
INSERT INTO "members" VALUES('776477236',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798912455840,8,NULL);
INSERT INTO "members" VALUES('776477236',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798912455846,8,NULL);
INSERT INTO "members" VALUES('776477236',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798912455777,8,NULL);
INSERT INTO "members" VALUES('320305009',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912456762,6,NULL);
INSERT INTO "members" VALUES('320305009',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912456780,6,NULL);
INSERT INTO "members" VALUES('320305009',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798912456789,6,NULL);
INSERT INTO "members" VALUES('320305009',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798912456836,6,NULL);
INSERT INTO "members" VALUES('320305009',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798912456744,6,NULL);
INSERT INTO "members" VALUES('876825143',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912460539,5,NULL);
INSERT INTO "members" VALUES('876825143',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912460581,5,NULL);
INSERT INTO "members" VALUES('876825143',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798912460589,5,NULL);
INSERT INTO "members" VALUES('876825143',4,'{"id":4,"name":"نیما","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798912460534,5,NULL);
INSERT INTO "members" VALUES('876396581',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912461250,6,NULL);
INSERT INTO "members" VALUES('876396581',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912461295,6,NULL);
INSERT INTO "members" VALUES('876396581',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798912461310,6,'removed');
INSERT INTO "members" VALUES('876396581',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798912461323,6,'erased');
INSERT INTO "members" VALUES('876396581',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,10]]}',1798912461245,6,'left');
INSERT INTO "members" VALUES('667165981',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912462943,3,NULL);
INSERT INTO "members" VALUES('667165981',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798912462921,3,NULL);
INSERT INTO "members" VALUES('334501734',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798912464024,2,NULL);
INSERT INTO "members" VALUES('334501734',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798912464043,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798912454874,'20487879cae44c9d76f40e127521bfdb5e1f04c4fd052015bafefc8dee8478cc99f6dcd9ff4c4702520a52bd70656715ce5a5f92c6fb3c7957c8d850ff32ef202a3a3c32d8e75dcfe78653f8f7823e2a89de135a403520e54bd316794e417cca069ae7d8b1f55f756043e970d37b687dfd90b3dfbcd931122c2179dfd2d0c0691fdcb2aa50300d4fd2cc65446aaeed9a30bcca0ce8f002351f12e9146a51e31e6c4a56c18012c6c90cb58c7f43121befbf54dd305e3deefa49917b0ad0a562abcdc85c94c21fdf316a1958435e2f2aabcb3df4a485ea529cb8cac4ac91d864fd4d4869ba4ee497407348223360bb82c4ffc87623e8c3200aee866bd4cc83e802af095b35fd2b8e10cc8366b8fce6d53e46c4e34b9228f943894509188b0433594f96b1136702384957ac19d82722c3c94bfddbda24d81ebb294f7e98ede74f1d1c4cb61ecf4d649973608fad8dae6e3ba063e203a65f9bc195567e0df44dc72a0912c7dfa5fe088018c8750b654884cedf82d59ddbb50280a20a81515c83b2a81863135013d297180cc9a02be7704182d4352ee4fd5de3f2b82aec37d9205355e17beae4e59b0d3d67c4f0d5156db4bcb72b6e876aa7a23cc3ac279e8fa4df5c48681758f24ccffa3e5d7cf66256b60a900c158794c84f7c5ebf33e83ea9e223505e60286166ddf10abea9daa0797224d1acd62e7827264c82289d1b0e1566e65a2152c929a63514a9bef0acde50c4a3bb4b352afc6fde954d499ede7f588a75a7bf213d2eaf43e8584e5e69489f7cf001e81fa8bb986e43a5ceba81f3a01a201752cc3a16fb6c7e29202a616c68506324df8b1f233497210d43a70c135cfab03d99f8ec73ffb1b052c025552e9f01d11c553c31da1ad3f1532ab4f27325fdd53c1d58fa8ff262b93be3d431bd31027e544584e703ad62bc755850cc275e87803574faa7d6e320885aa0af8a7b332de966cc3a1633d2e9f7591ffa599062b05e3d9b2e24b46c9a1c7da8737f1fe89d8c00fba659c46eaeadd85165006d30e3fde9ad0467ba4fe9c3b716089410ff506256c74ae61e56cbd56337fa20ce3b376e09ab949add11b4c1dd1b73424e75b23940c8f02b2cec496495416b8b036e43a32308381e1df664f69c04f241cacffecf9e3b017d91072f6ebc9d03a4598f111a173477c69fb233d9c5ebea48ffe9b3612f54c56c17aa8efdabf4901e2a60e62539983cbe68c7c8950e30407879338ffbe10b36be403d3f8a9e7dba0595b666a588d6f5aa8e55bc616d6e523aac50154d326f441a72a1f05aaaaaf83efa6ca8b1d5bfe471b1a7301e8c8abf2a34efdb606803ed0b6d01a43e145dd17d73547244c95ee49f13ddbf07e8e6937684d40a57fd9649f1868c710587bfb2f273992a4e83bec79f760c1b415ceae4a0145f6ccd6b78d7ce72c10193390b065a376cc2406287b9e660fe14d1e88446187531fc46817c3641d1a7f0d344285b15937133bd4fa0c79274732461e0258c0d98f21c1b0f5d298a71103c65acd0c7d80859368c22afd30b7ef97bbec46f9b6063036e81b335e5f970dfd0ed01e19de7cc0d1a64e5024a1e40be92de3aed47db7bdb3339c71bd0db0c8260b3b0bbcdc19c0cacb458841a1f12f0e274e188e236bb45046bfe2a2987b5338f9f582d0d75cb3554787b1cb93f077b7ed6ec72889054465ac43059b0f76d6c6f43e4c9e06db8ba4d6d0a47835926f75ff5b40ddf2aa44b9dde700198808cb20b01d2d0e722b50a587c9b7ea0f71846036c92c7c4303a1e076de7d03030f872f5595356c3aa69b018bbf90efb094c6965881b8ff9317dcd63ff04775d3b7aa5f9e626899df2810d1a3c3d492e6cadefc81d9846a0df0e330e96b172af768ce7b6af9f1c8b2865a804866bdb3dd4e5577dbb34b39b673f8f061c8072bbbddf08caca1c711352c0313e883182f882f933a9a7708917f412f00d96203afb43218958e9a4619377f8c54ff9abd4ab833af517089885976265ae6466198e96097845cd2c86118310207165b68c1f9980bd0fcbadcbea9844d449149d5796f77f7efc0b11ec5f479ada9159ff775c69c45b990c1ab4e7e7096bf4254be4a720fc1b5e73e8cccd4d1ade20e2b3b7015234df02874d53cb6d41164899a9bb78b3202164e8a5d761cd708c634ece32a3f3855047632915a5251ee83f2710923a66b85d5d62b484e116a7c58df9b3d20c5bb55cff051f8e430b69dd1fa2fe9eea6ed2cb805e908c3f562179c1da0703f8004b03d3278b663a53d8d30bde2b3598052695487f3e2841a18e6070ab2095e65e67c1bb1c1dde732355b54332c3596120049c92818ac9af3fd446ae71777a0662b29340963ae3e8edc9555ba87d8e55fec65a56459605a9641dfca3563410c91a9b1978992bab9213bce77183a8a2c64f4c7e1eb32027ebc276a359e4f1ec0b39c5b024ef2d97e246c3f5b22959cf81288a0c68156213e6e28fc2f87defbef3d2277a8c962ffe9316010bbb56ad6c937c948edef95be2b2b4a5f3369683929c2c6c244aca8a20552090eb29bb79c256638ddb765d0d88dbc1f052e179a2a9f876dedded1feca663deb032dced0ccdf5fac3584ae88bdac84e0df54317f36e25cf312abaec044a8bd36ad495eccbeb60a594bf1ed319e7aaef410119d5da1410c44744a05cd126c9d2b92f4b04e0b7d80dbe59d8173266d9f48389d59bb5ad127d994ce3f87c29670daf11cce28ae45b6ec985f3bc91076eeca3908bdf329247a9febe92588c6cb5c0a3ea4dd3c90ef8f8eb885a54a1008b876d0eceb896cba91939e255709d682982486b9f8dc81c558799fdc32638e1642f7ed44ff034ae72227119a04c5885f9bc4763ac83123469b97dba7998b95ecd11d2a4d68f32d51593a73f41c735dcf7ca10cd34010233a329f1f54a766269a6ff4d6e871c938716597c2c8412c593863ec84fd1dac1318eb940d6dff904c6a2cc1292bb033ca982e81818777e95c9fed55f3c40cf283713be43361a2daab90be1bf4e4caf34fc9c28793c09ca2ca4b5f33a2fca22b933b53d9b1ae1eb246e6a4a3f3f3749de8ee34f8aba0b0f339c27223f777965b6bec184424561c71a6cd077a67d9b3afc8b1745f7892082a971d0ce43c69b572aa10652ccd889869906cb92974d1219e9583a0c3f08e70e96b78e0b643657bb568f65749c7d62b2ab504d9011144869097090c47c78047200fd9158096ea762d31d7b6712e17a963f1b78a28f27300b13575535b094beaa16af0d60301a7a4a620b0467378978bc9052d7b8d172039cb17a738407d90619b5eac975fe3471655bd49a6005c7aff1e79fbeda59b3c288ac693de133ec497450075e3496c2cb04fa1e8f4faf3c2ea15215ee4fd7772c2663f1b956c4eba4bdabdeb1218adbce50d561214d0b6215d6a3c5ee61e9e08eca6f3ef11e986fe5a41bb90b64c19cee15ec2a7982e3c2157385cd9725df3848a226c14a774fdca04ae6d3874a65cbfb1cd7e60272bb7dabe7a9755c58d166f6fdae2298384f895642348f46b2fe91b1a5b319fb953a9310c3bb1761132c27272a5a1b247562bf1067ab7785f9ba652315f22ea6fd7999b0e911af39791acbc6087ef2c3c6d3a084537ae6e59d5b39f41907eeca296f562e385b47ef33a1ef30e4e13466e8dd69e146cd260de539afe1f690a88f1d486746190e53ce8c71d74bd9e1bd82bc1e9a7d6c51e017af477c09ddbbd072dd922966c74581a738605d9d1ecea11585260a15f9d092de001612c499e38b31dd7000cab387c340499790d9bf520ccd795ef18e30ff3ceafa4dbdb15c5dc3176b833566f2aad6d67a3e89f41367c50bb04496b8274c2d079cc3266d5f9cd303d7a864396c0e054996cc70d7c7f5828089e297c4caf735a86dec03a2105f8f8c2b0d43f99359c5992607b3381d4f44aeb0a6d4357cecbec62fed580161718da68dc5a5a1d26dc7d6805925b802a228737750a4749e732de8987d342300c402898de646b59d725d59ba710b8131834a7c3b49196bf0cacc982caf60a95c8f77a5071165d3d598411b0dbc8b3fdf7944a2be4b66f9c0ae4585abf903067138b80be07c2c4fb6e7fe399b63ba7121e4bcd1b1b1c68ed25a62be549f83658b590ea1d739ad402d8662d201c7191bac2cc5ad64712bcb97c3e2c98ffb7dadc7ea353d95e7c72334ad653877749b71e589562bca8f4d6668737dfdb549e6183e0e6573e2eb03ae27dd7246f3cdd11473cbac9c4a2f5f7fcc3fc6a3a94aa7e8b9f1efa3edcf78922ffaa53746fe0f23b67a8e1984695968754147ce325aafb44d725c12ec32e466e795d973041bc6a0b9a1681a9f1fe8dd3e8619e1cfa81a88969a94d3d05825c6cc63bb2ed761fa54eba66f4f83c8d83c9b17c322bf9383c43937f6779155b5b1008eb0307bfe88e25bdb96c3edc62736a163d77238a5cf4920d9969ca11b94b816d34743f0263c2da0b9bf246860e55f1d533aa5046bd18b9d77cc480dc6258f28edfa137177ad85476e7269b603f7d734ab183124795c0b358109364ca9f0611405954a9a43accf8ca2addba22f47354a30236c36ff9873c42bf57c7a8929b1c2ba640c6875bf4b13f518dd73aed61551e5d7618c8427bd1bbf1e4ccf31194b839b89d5d2bfe25e12da541e8cc8928820cccd696289200c9eb2fdcb9b4bd78d5f4da7b335e46bdfbf0562cdea702937e4375b8ddecd0b69ba2c141635e172c71d4844e2af8677d7b2c33285dfb93cbf0fb7e1620ee33f11c7d9cd84cc3a821d36ed1ea85cd8f8e3f951525617f66c491b873fd574fd7d92164288e66c192a01b8fc3798b1def1ace678dc89d255ee246b5dd077e537a428c3d6ee2c63cd6f05568f51af3e314dbe24f77e9690b0275317b1ec1e21f75616157e5227b36e3d8828433131cb3c5fedcf21330b3b446fca27541537e8dad9690da0f0d4ec62365e85ea11197f56bbee6ac1076468be3e11013b5e0f9b8b0482eab25f33de8c92124a95d7e1ddcdc24253758f0d430d8cfebd91d6b18ecb66c3e17afb1a56e6f765b98863cd18fbae21bda78ba967d7699474d063343251d9d8ea4cf2f75a2d973f6b0b98b37c7cc3be1ffedc6f89ccaffd3be9a4691b2a8de834416fe22c006fd18e05c222e291ec9ffcb307372d5550cfafbdb8dd8da1c56b1d6295ed8801867cc8b3d9a6aade338a7689806e61c0211c3c542e649b562cce02731e31ba47587c3a8748239ff23ac3039b40aa0283393cc12d1541c36a62ded777e16b9668982f5092a9419d0c549abdefc11065e4f14ab86425c4925782afcbbbeecebde0688dfbdbe9d6f7d9c6affb38f2c7b6fd15ac72e3adb1ff423c163820a695e73bbeceb0fa92e871a2615df6dce7cd243dab4765fef5ee9d39025f4bc238cdbb552ccd578c3eba471ca427391e14ef90849d3ae3614e821f5041589cc367f888531204e3e55fe95b6e0464a1547cc56ee253e68023e8d3f6293de2b40ce1f21732f78f93e348fb053bff085e1a5e4fa2d888adadca2ac9652a4b625c21669198fd27931f9cc00d20a7496d2af9a9fa7f98b17c082f60a9d94b0e70dae0fa49034f6f91fd0979802ee7097f496b0bc1525eff7f4deb79b6f4c313c356820f7267e7eaba579997b04b8771351683904f62e7cc12c96bdbae3a2e999e0bc53624963cc31533258add3ded26bb2b87c49c0da7e0997026f4acb568648f37f761c25b23fa1617d5da8b61de0dc3fc6d838757dc85adab4b8f370fcc7f52c0bd5c21e5c073573f82c35af54d715fddad84b06a3ee6761b2f2a19008713a9beb8aea3c3897297e9e5661b0a2c6e420ca865bcf26f7cfbd478ea76217719104e3625fdbbd675f798be6c4f7008a3dd67f166da82390564d6f0f28cc3da73c44755077a55648417246cec31acade83de102d4af55bfc7e8a4e943d219a355a57677b98d65c7632064d9646c8ea895669fdf70228c594819df36f5f1f950e8c1cffe9cb13c979db5d12607cfd5a496dc53e0c7602dbcd170553e3c965917513ae14b2cc611186abdc9e715148eed9ec3abbcb159ee428bd05a8f0df8f09018c6b21bfe45dd0bca9a6863960ce12df983c59d7e51964990d6c41d0b77865d27fa78faec6c5ef4937f5710c8e712dfcfe6c0c29199ed1cf9a92c2080266f7d08001dc67d0e57bb01375df2954340778f194a5042e7c6feabcaaaebc1671ca75cb6241bc7bb319a788aa03f4969e7b35172b7bf566a04b5a9fa9e3ca3708bb3ee895c7fb7412bbe156801a7a791888ab018db3b87a7262a10d8c5954adad647ac9a9f72357c282b6890c882b6a3c6cb42d9e20da55a9659ae083df886ab4df6133dbf73474440a187f550eab08ce43a96576bab8317b5944c7d666f1184cdaf1bebcb97953e4365ef5988e5e6ca14ca3f6436562f0e7ecb867efd182a6990ec41337bd2a4f61a2206b52a8663cdb7620f6029c15ea0a99c2622f5302f2d1d229387f80946a45c6412fd93ca04fb06a4ad7a61b4b98de92bbeb0a6ebf677cc39044469f60b3ca2de8a2bac3e1e08b168cb105eec40a7ee6aa05a5fae4ae43d476206f22d97109f997c5033dfe6c161f8aff9b273f0a62ef3bedc6e919279ce07aabc583226145497d50afccc2d8dc0c9b559ef8c64639cb872d7b9478e03d07aa9472dee5e0497e0da1c819cc2c6309911bb0733fc10d38cdc29331aa8ec6139fb0ba5933f1d08f7d57c706f6f6e17b13771ed40bc9490654dfabdcbc27ff60d5579941963aa1b7d80a26422b53d37da7466859d7ee73941bfddcd91722d1d76cf8a6f293673beb7df179f74be3e171ef4c5e2061044a157492e3ca92121cfbf65f8e6d56b8c950a2ec7cc5ebbad97bd14306b551eb5c864df0335d759fff011c0339a42a523990a9ca0d149d9b0da8e11130c76fb5bf1297d1bf17f982d6583141c8d7542e99b2e53622bddff52d28085414881828cbe969e07e1c7c89627e7c18051b2ae8f566072837123de3cc14e46b7aa949ca95ea54f2385f45ba3744b75207111c7dfdc7771ed718466a44370256ea68033ed591e6d31cdee1252e4fa89c9d4edc15fb0bf7ffd03848c35dc2c9853342c73604e23131b8492016a3833fcf33d99f10c3c2754096fb0625de4a7218960978c463fe79327595137cf1fc4640821004bc4c5516f3a07706669c35f4d6af848902237ac57f2f179c6493c3c02b0912c9aae1629fe290ca85f32cffe5bfcdc2aadd44c0f28531442aa284803057d46531d264a02cad90dce3639c1af75c3d943c7fbbc4a3d7c069f822cd1b8ff6cca8c54234c651eb5b9b84e7565687665c41b340da314140bd4f9e81dd65a449eee0039f03448409db2b90293bd59564860c137107f9d58e5247a0c44fe605a042be28b6be74bc0062822dc9f9eb6e6c3df2405e0ccdf231e3963bef0c87709efc5bc9849fa69736611d0c80e5dfc0333653b63b9197ade44446af96302c4ec767c0d7afe18b88c2f8200df8ebb007fc406807b575b0fda35109efc7d68194f3bb2806149da6c04071d180ab31660349a6910aa4a285a3c56aa4a0d39d8a68f2dbd44fce1ee4e23204978885e1fd91a2d58fe41a22cc35c44456ebb870b8f03c9e7199d79af697da3faf83760adee0143b01fb864bee73cf642c32910b4a2a732c37ecea97512ba8ef797dd76e50bc7e108c50a2842c513acdea1a67d0239b9477cdfcc3da209bf4ed6aac6cf03cd44538abf266cac3a420b26df5bcded1fe518c700e00014a1571335a5a387ff61ecbc4c4f2c3dbde5ced2121f1761441f978e4d9ae71b74305aba8559c7508564ae8a10fe9b6c6759e42bfc92f8ed78e9517b4180f735671ed7b8aea5ccfab0328d0cf24e6c182adca72673522c021c3be9819c1649ca2226fd34c840a55082280647a46894e70e20a4e4bde4d88f9c97b6e3dc60502a04f4524745a4e258a3c34e217d9405236bc59b843e35a086d6afcc2dec3a1543c75ce521b03b5f30d9449b62979daebaf1ae00ed5a5f6dfe477b8f12406c5bae74e937e58b2539c1a95dc6954cfbafdcff4d0a71d87132ad1dc7af687eb4d3680e2657980f7a65705a4baacfdeebb393b4bd696447c53238dc162c23f27300059d64c7424291f1c851e0568fd7cc085607a9636322c150b1163d9f4433ca0b70f413bb0662c77f537090c1e745da26fbf8130c75d8a2e9c98603977a4efeb071dc67207c216fab6158dff83972d1c4b45b42da23407cf717fdb6f04966a3b61b1cb9ab82d1179df60ab201c8632b020246eddbd2a008749b4203df42a94ec3597b2c43276b563095ed0e9241a8c6b90e7deb1a3e6c8f57ce4dfc644141c25db4d345d15d285509f273b0aec6242631bc0be33c21c23421701cdb3391f93423599769e919904232f06b208c7fbcabb7094e43845d653d36bc03e3275369a0c7eae1021842a03b0f9f5f1436b3978410657435b86f72f259f688b41b7d22a2fc5c1c01eb8b5ca2be232ed9e059ee2c811177d92fa2432f725fce9e31d57cacedf7fb7df05025dd7cad1854de5f5ebfcb4e030139597985f4a2c6c40c2b880b13e29b8a92c35ecb79ec27ed48eedfa80ff279f38a42fd89840c8327268ba597382633b49dc33b1e649a8bccdd70819b56b409b8d9e25014a9c32499abe1429b1104fcc6f042ecb6e0a38304ae45e6733f0b45df0c4130200b859eedeeb91592ba1cd787c9ee9efad3bf38a58d5623f5365763768fdc445b6cfce5b69f200630b9dfc70165d61adbdda1b443843ff4264c53cc3d29727b1cca13d14763b22aeb77e1ff87683848b8b280ec4186c4323d695378dc40dc537212dbe495d00af942dd5f76227ff4c381930a43de15c03a36dc784f233ab5f86e125ab11b389c7485ff940257d01170b75ef731e8ed611f088cbc680f0c61d13a3b438f87abe5182610c07cfec16a542d93b8d599e93496ece480872b12a4066990c6a431436ee97f89f366a5d9434b23c7457bc73ec923d25cf5d0051025b40c865e47949ba1e7171cbd97836fb24cea1bbf82e9e93faaa02ff065170b6e538c1b51c590a9c52e590b74723d98b5b0fb4dd08d29a8dff233a2ebecce7490272f0ff7b678b0dfa6d142cf7bf7cfcc1643eb2b59ec4127573f27cfd2e04e53087b76d176e1298ba7631efb27e77b25d8c2902561af87d5e407cebf02dac39c5a2d8e55e8023ecf87f4dbdc40c02700d0f8b5e8831ddb5469f9700ed941cad3a4f1553aa574c9f5ace28a014fdf6bcfda78c7575b33b0a117065f13e68c3290222e0c1e6ec911772d5b9ebf906e02a09bc008293d0d38d8f7789cd132eda12e5487ac29d29a31d41a1e8bbdaeac0b9b6a954ca876c512a79dcd9b0e8bcb31fe1685c798a10a7e0b1e7cb569f1b2eb3c7b3d574bec7b4ace4396c925febdb1d1e0f74d37eeaa083fd7190ecfc5f6a7419e2af9d2a9280862d6587f11a04032f614147db5d04fa89b3c99046ddbd59b198a0555dd50306e98017c61238ea1c7bf6b7e21fe6c3b1926c02d79a5b77d09623e159318e16e7b59398b142020dca07742910fbe64a1086a762c6adcab13a507048e01075f04d3e900cb7dfa94c2527f77f457e6232c4e0f1601a764d09484b1c3380b54377c95a5f51bf7b345bf83f2cd905d4dfd67eebf511e82dd0a4e98b61b78a75187bd5b74dbf984d1bd470561f215b41abe6556f66fdd591ff48867192338b036d85307eff7f88ec2f33886849ec920eac11cf7262b0cecc1442f4f56e2acdcb7a4c1f2da650df4c95a387249fb3d5ea5df1a7469a84b67f0d0f175bb26ad2031a6c5f6e334e1f6a636fdfd50abadc6d5e1fefad3a18713e759df10e0f63c39ead99ca4a99827a0c4587e185daabb966de166c73ccb948d7f1182c37b59d14f483765d54f24d45b5da8b6db168d655dba8f1da0aa930f1181d0ea42344a382acbc093b2a3ca85386ab567e367ebce5d36c4b7865135cb736a6cc2f16d7fb177aac0f258c0a4b6adafab33128a5f6d11ce733cbed5413245593ef1bc1e3ce0c85ad0ef2fbc0be81c45bd560eae08e2d980958e36097ece45a12107d70bfe88febd80eebe97ac05ffe977cc24601e75bcca65baea78f6abfdadf32d59c7850ba5886e5486d3842bfdb6d744d42fe30c723f27118b6469e1793c60c218650c50d5621471edc77598871900f7de7cc1a46f4a7bf0a11a742dafab63f197623758c7bb5de3e85bde6bd14a73b1c129e97941413d938dad407b255cc4c3912bae12b0e7f5de6e7c3daf53657d90b464e1badb8268beb4d57a8f2cd0f2b84b799e22cc30c4c102f19b6ac7370a8d77338fc1d964ad06ae5bbf3da896a4470869dd1ed942189402ec554828018bc4bbe44b174ae54b88b35bc32e10c44cc50070f381d5d90ab06435bb63545f9d150e1d254ee593358a83cd9c9ab3d6845b43cc640599017e8febe18a5293946ad6f7ead5dd4f7111a49baaf3e38eb00e8f35c7f32f11bb1802bb0468036b8763f0d61c882ebed3bb3e08c58710e19d68be399acb5906d93af1e425186213ae497da18a98dd15924f7d31a3403b31ab9339e692d2725c91d537e52e2f41b399e666838d8d45226f1c509513b0eaa4d8b3b3b0aac1e63a99c9d8cf52e17b209371de1c4a799a1a414e2e8ef6d21aab3119265f758102519f877f5002470e0aa890923449c7dae2155341d5b93849223328fe0c7946c7d200b070d25cff5ef7a1dd2893a969cff89b89f1a7b6b259fcf2e5be0ea8c8ccd7998699fa5d0f12058919aefaba4447656dad6cc0c641a33110c332196dd7d10e7a6329a4631cae33f217d59a2c73a059ddf3dd0c21dcb4e3a4a7a96da82543c8da27e4abf77c00718eef05ef881d6891fb556a82a6136540e3eaea10a1a7450b989868db049a3c71c9401227e2f4e82fa97c346e3513571843c3cd5fa779592b45c0de91e1a685348bede19cb04521e81fd95bd4520d7b9c095988741d913912a13086ae39eb3e7e55975737635104c76d8df18376ac48fff2947d974218668c87386a9e083377c704e02308682fed3eb1efdfcb6a3cc1b272bd1ef42cdee28c52305bc944595d0849147ef54669cdde6c39945ba325f89644f84c1ffe74f30f922f47c70308603e3c82fbd0865e1a0418b00274faf702f64e115b00c155093e65279dbbbe8c8b5e6478b2b9b06d19dfa2c575fbcaf40c2e8b56738976b27153dab49c7cc5ff292c831eeb9c69ed6ca1577893167344ba53b2d32b75933cead3580d20ab07cb7164f729bbc5ee36980834280956ff477d321e0d2b39325930fda5a626a84b5cdec6ecea85ecf5f23f359de35315a53e10f26c94493da4c6d389aece4f877195ae3b4e2301ec1d985d94a9059891ce69b2567c295560001325603dcd23b2fe34ecc437813cdc65244e829876b2a0fde1892a2bf75d745c8f008332ae840cc5e00859363bf72eef51c2c37cccf86e007ad8354c24a28175cdfa6c38da9303f363dc476fb4bc203cc787cdb353cb53ef6e532d7ebd6a7deb31df18c56141bd33522f6b7ea73025e3e7369b83a9caf6600fecda3c5869d3cf572593a08c5e94f80681f202058cdea226d5dddfbfa1d3d84dbf90a264ab3e399ad49565b0a371197ba79437fe141c38d485c742b1bc36268998a006907180a06bbf9bb02427043aa4418ef3241b0a643fd7531c9da672c1687f628a82329aa0dc5ee715bad686483495481dc10e7c39a1f5896fe6daa97e67cf4d2f00e59876f42d0e79322f64c29d6acbc3c5270bbf8debed32fcac4392d89268f81c2de55eb2555e17b43877e9208b2f5745b679ce20a5cfd2175f4955b2eb62924158648b0106220669e0e2b73abdab7537afe7ffbffb08195a50f4f289c9fff9e23adc53c14a5fe50ceab74e221ba803ee0420404e2b31938cdcf3f149da55c126a480933bdbfd7ad9a0a3e0593efcbeed31ea1bc291c0423abf84ac02ab3f0bf64b3c63f84ff16bb6f80c3f4ae853d8fd75a06b2e3fd954a43719740c0cd98a5dd3c37db9378b99c06b80d05e463c725a10e62fb496849213772e1ea3d9aff20988cdccfe3448fcf9d14b780a4cb0d53a2713de118df3e67de9c282eb388add284104d549cea6b3c0d5b9d37aec2c1e91fe8aeb98ba1197ae15655f72c2dbfee0cff4d838e0e95c21a16922fef00924c11e2e167f1fde36afd2c1645f8b59b4ad8a4576862e16a10698ee48080fa97f63518c9b95df4d8927bbcb81b037b9cfee727ac77094c4197a1076fddb63625ed8113a9f99df01e90ec143d6c9731ea400c0730233c749815bd35eb2521ef1cf28a4997d08be454686c9f189b01615cf09197eafebc4fd324154cdb3f53920a708b8d354d8f983959b8d146112645670980651a6884fcdd347ed92cab00c28a2a3dfc4e8faac1ac8d7d5581afe46f6e80d17304643b2704425efafe352a4d17ddc004233c8780fca94eb4a0f698e15970e639230cab15d5aa41a6ee87b9bd595cc90b50d575b18b8325c9ac21f748d57a9c93e06af4e57943cb51a816ecb25e9e327ddcd7acdcccdc798d3e99e28e173920aaa5bd41db74a97435ed062579df840fb0b6a2531beb91ad4b58323d1149f41b73bf036e5dee267b3fa847c81195ef8b2f6568c39b4a13dbe61ce1f22733ba222aee77126b37040fd04866e2fac5e03a3c2a7fa5a09b94bb0c3d699811abbca51d553fd34d5715d11906703d7294e5b50fa5921d74cb109d2c7fbcedda898b3a7964c399989c581a00a3529108798a6b3fb5737bdbfa5d2f4c31e0df1b324c84355151d7dd6532b522e3ac82646e09de38af7354766e3bae87cc7d18820e32bd09a23620a230d9972021f326af8406b5172ea4ddbfb27305ba5d56be147810a2eeef101d2a4a71874e05681ebf6b44e6484469cbb41a77eed224eb07cc2ef5cb8abb26fd4476249da71380eb1d05e41b981053b7fb6cc55df89785f963be2a13fdb5d42c03108166aa2a3ab3df322f2aeb0ea867f5711aab04cfda252f02af40e5bde84bb9f255a115346849f00b48d5eb2db4248123f45c0de92d30e09c6d48b1ceaef2d11e30f603af871f699f49ed03f11bd3703b7ca501fe7537c66ab1d12b7670ade0c194e64eea67f276a26220857bb12da2a5ce147d8ad1edf4abc85cd4d4ff2459cb023033474cb6684991a459d76dff3bad17c4f2e26827aced6be9d13259c563adfaa2afccecc8ff55bcec543f5583e0926675b0d35ee82ec8454bcf4194a7038638743f9f451ab8b732f3d06febea97fd4bdfab0affc203322fec6aae98a24cb394c7fab0c2dee1289c875cb44779b80eb83883733e4f082998777a3e99c7b1730bcdf0f17b759618eb52fe65cff1be31fcd317a9c71aac8f53e99f92c7899977076e534b100ebd02271b4ff45865b8063406bf9cd118cfef14f202c19bf9d50bb737d3a2e6fdd96bf25acbc8ba1619311bac56ba9012b4a33550cc1a0216894e65b45c294c13d4a3c3dfb3f88d87661c9b4c0aefc5e219922cad8493948dd846eb20609a68a6b40ba06b5529abdd763d5a81a166985b939d2b4f3fa1b3b5e591f40c42c2a0fef1d3fad8b70a96026b1d0b3686978d52cd6e07e231dd5270ca3cef7a9c05e41c9e7d3317f13c33c63965b059fdd5e043e25e50b824bac1349de475f90ae60de2c9da304fe4ffef809d18e52ed25e7d74081fd2779d711c6e6d272212d2c96640a9f1bf5ea601ddd481bef02b308dce5e8134f57578c3f00958e5537c49c0371ee5f8a97a012211da2460c0308eb2d736cdccae5e19e9c696af9ffd758abf78c10993e3a5cca90fdb0dfe62f030ad8d0f15d617a71ecd490ce378a9318c61ad1a085c517b3ce514a4fec6653c8211efcdbee04b8cbaed520b779959727d1a637dd15b0ae7cdb06279a553df1782c698cd120ab1dbb102d39c2fcfbd604a3a8462fc25778b7822392ddd398531736b7cd66abebfa66eccd11feef1763c452c93a64b47fb9904d0e6a66214c6f37e3db0ca01077d9712ae3280164b6ae1996a0e4f0591f4aee75ceaad5f218ea0fba3f502e559704aa4d297689fa16619829f8f17becade4cae5ef348d01cce6a505b692b2bde432c42dd7b479b6716120d043ec54c9838224d29eb0514aa72d96a18b97b9e235526fae9c766e8c532117ec5b8629aa98af65d7e9f39c4a8ae53bf5284a06be4f7de494b9aef76a9afc797686af6417a0de222d5f06fe85aecc380973f2de1d45b4dd4d98b7e6110d15f597e843b5ceed2db997ad4f2a18f58e4d446487d3d928aa15d47d519fb713e7e143c14be53260683e26e8058605f89f9b3fa5e41ffb205e468a6274d692198a1c1596d5387e5d45bb88f48ec6041ed871148fa8326dd68bf0bbebf3b070fc44bc2010cd235af9d42eda51fbb2e56b34a8f1b2ee8e47e00b5469a38342e00f3b3effefe22b30b520ca4522f26219277bc478a8549b819b10e5961cef6a0858682d788d462b1488d9587f8ada42533232ffbb65c3ee84fd27639d53eb1c3180b5220b0c83e26684fa5585c618ec9eb0488d34b947438833bba5fa73a20a362fb7769ce81e2d4eee93e1bfb51ac849dfdbe8013299ed343cf9f10c6dfb6e3e07e073c7810b9083e60da62af08dcf6bd560dd6e369c49fdd6c751ad4d0cd667c035510e0ace52eda41735b68879e6837d49c8332c018042a69a8eabf4ef9bec4009f2d52a373a388dad063080bd22c9a754c813abaf8070d9be087d3228c97bdb361bd6606dedbcff58fea343cf7738e855ca9ad17494b2488acadb527dd5d1840e82cae6421a6ac1a1f2506c06c7164f5960e830a4b0f9f1783d6ad1e622d65bbe9dc5f0b971615c1a5d4b49db52d74f7313851ef52e7c8af21cc7b5bab867e1b0c007753d1ec96093d1337fe33ed82ea783a0ab60114af9fb3e9e5854bfd1d1b76e287cb723f0036e5f9718aaef37a8994d0d0943426dd40e2b49296422f7030ede251f77e10c2258b0dde6291122ff89731c55e9d51959525dbaaba54c9ab0e70a52b48baa1a562269d1760e91627ab45fb92954f01e712e76ee55595c40546e9469515d3196530241f17f406291ac2cc9346a1bd32442aef22b1024c0cbbd68219a232ac76e6349c7bb419c98d26468d6590a58c61f5908fd29a126db4a789f3b1d8fbcf491ae90fc66ba1b6ed4812afbd471c17f270c01ad5088d48e557e238786d4c07fccc1ad126f2f23d8f34d32a85128f5eabc9bce4d54b44548cf5451f98ca1ff5a6ac5fa7f46f8ac3c59731404185483b7ebb45ac56f3c0cfc04f3b464cc7f5daee88475cdf6554a057901a20913071b3cb65c6f07e80a67adc78deda2545c4929a10ef8ea662e425f8f7c32ad1637460da3dec481496831a624bfa97d30379ad277b5b2f4fa167cedbd82a82426c5e6f81cef3d3958e79bc69a7c21296c260b4ad46ceb601221ae2903972148d5a3252b733f96e6a94942bb37b068593c6e809a2dee8a700d351d9b4a428a8b1c49668aabcdc10385056ea4a3ffe61ff2c6bb81d0e2e27a4b172e2a81b95c3e76f5ecb967145b0f9138a363d6d065a2af64617526d35fb8e6631eab41b42ad0b167c975de02c7ccd12397c58abf4a2f5359d48b79d0a58c75c821967cb00414c80551b7e85a72692effc2d7ad65fab65729038e2a916ef639e02c9180d57f3a47d94f355212ae35c67c78670145ae4bbdf551f6d1f00f0fefe688f7af4bed845a27403b1bf8374376b71e532f22d478882f81beddf94cd22e1d9c3aa70e1994e1d0364d8ce202978f32a651f51cdc2dac7e67ce977be61acaef6f4045a197bd2cd66c41c4e88be0902dd30d89beff130470585417aea37326bdc45c9a3bfbfad8c15f76e185e2d5316846d7d04ec3ce3792231d5757233f3f51247f2f28c53848ff099b8772f0dcf45b8ad43fe9a93277e6622c9dec3d76ddb8d909d1bdb6595a94d890288d43eba7537820363872af583a7f8a341fc2bf375c0e8e73fb7a8a523fa600d6517b986411f2b428ace62973c16c3fee4675fd46e4bea3afa7c7f066ef3d52948f0fdd205ba9af3672ccdc5048fe8baf09fd1a2a17c851d8044bf78567a73b3eda1ddacf2bca1acd8e998c35ae0c1511324921414e890ce603059a1a1fe01d9998cde2c0a691b93c62f17275a9147ab33f67485d77bfeddd8ea75a98e00c4474fd193531febc66e36b3b0e799e28c5c2d282933c5bcfd1b1b3a7429936593f9b25efbd0dc856ba2473abe58a872bada7188d202a3e72a4ff0e09ef6d8ca4cd5ff6b195143a065474ea817e27630c3fe5ad8788d7a0fcb8d7d8fca789a03406d4bca99b67dee1ebaa61187101ced309f721a5f9eee2acd6ee63cd581dc6322a457f61a6a3b46a1d7833d116839ee21f5db327d70f7c7777a17a2b101dbf80ad7d9b85aa089120e4abeb19342710c3b8b0a0c7c22e981fde2d9e9bf79c9ac73fe8ebb426ae8f286d53de98d55579c5e2b8325551c3a2790490bb0b0e4313d8862f6f3b55ead8c444da1adfac13e466874baf16beadf751883a96526a54eaf58714bbdd0a169bc95cb216e109a7f2513e840e85691339dba84df5d5af4478131ba98c5134827108a4689e3244711aaa8e550a51fe9a695535f007d22ea59c41d09bb19986f0beaa561ebbad868a781413d18869bd580bb3d623a69094fc97d1c6fdb8f1202b5b613b768878753eaa1e50dba3e4bd1bf039b73ae217dbc206707c58805de70d0f47881769dce97448aab3b37facc149291afab691b90b416ccd4f16ce2630271cf019e0960930385211e871d1727fc571da29a4ca7b888b1aab8d412ba72873a2fef92a544e1793b50c345667347a457053295cb11cb247cf5427b738c5f759298ea60f57682152db468158ad3a60a08bfe741d95b5d660f58fccbb9136e57e625e3698404ece4dd22c930b290fb4aa4721e184ccc9564c07886e0a236326a6f09dd89c3426c34bf6ad56d28428d3b6b0b6294c91d357074b93521dd1d8e96082126a8d3480fcfbb1111646e73072aea646ff1423a3a79ff27b1a199716ab90ec4a891c2c39cc9c9e8c99bf522382b9319e29d7ad35abcebe0e6d27060c08f466491c9dda84dc8efabeac242960f2c38421662c1be6a3ecc3c3bdea0219c13343c513b9c45f83cd095386287ca42f6c9fa16e46cd07939ab4d7437d734b807c91cc6050b1ae913edbe09d4c144e51b66d80f79c865397368d40869ea93bca103d4e14d4bef11fe06a25f4a741c4b31ec898c90bfd2e58240d96161ef180e10b401ee01e199603bae59acef278ec3a549145062d24b57f3e46394bfa51af5c30c06f173176ffe8c5e84f61f408700cdc2b9f8906f4af874efa005009e5e86625509fd02b8e08a031b1e68e9dfbcf4b2047a8745e1a6cf011ce0a8539bdf30c57694d1bee34cfb6309397011e90bfe54f2abbbdc667c53e25bf2cf231484f79600e9447260817bdcd264bb7dd5c69862021004982c8cb9dc120420c0b4b4f498c554662b72ed89a1919a4b4ca67b8de6d99081c238281d8455eaa54ec16eb0b98c88fa8fae278897a78983d5ed9a9e5713d20f30d4b5e9e2bfffb1d1918f065a8326c0a7ed03b1c724b4e858c44f70b02dfe8493b4ed39580b5883119bc9d5673f547c135fe94218ed92e232edd9cb341d298e930788452085028d2bb9135fcb5b22efe2f7c384ac0935f0601c855754ce0dd458ceb4a6bbbfcfee1ba7180f795f0cdb8558718fd14238ea8b99d0ca988e95f2879e111d5d7b0c95b0187186086bbb6b70ca1e2e53c8399a6e938348e5c1231f31bb5e362fdfd3eea0224f25c1bcb9399bd321c93134488e462f32a5aadb4adfd0e152f0dbcc44c959e9570428f8bca67bec7bff4aec5c607136e032c2ec42ba1f057f03450938fc3c318e8128ce615f61158ef29ddfcd97258ccd82babc0d0c0de50434c1dbb8c1b0e8343753bb926ca4f15de03385e0d6b2c273cd3ed218167e79c4445515cb0b209660dd300fe2617c13b1c511f069b1da8b8db27f82a5899dae5a0283c3d26e38345d820a1f66ed26dfc6921b1f949ae7f40f7ab6b888d71e460beea53ec4649e417bf7951a9ba1089e497816cfed3f10738fa7937bd7d9a154c1c132083c573f1b0348c30631cf800f6040d28719455e31ad2690ee2462fb505da766af67362cae98dbce0d7d109cf8951ea40fb0b1bd19b79aa86c3744ea2c589462a8e29c4949183c5c49db7a481120c607d7d2e37b72bf490a1087b77ed1a0331724d6d499effef066aa57b33d9351747b62d583f9eba3b22baf4d996f12cacb458240876a12fee71f5772d50a728633662b905fe4cb20d560baf13285c26f9523d011b9a720ba2db7fc2e5d495b06c0746eb957d8ab2a5805a018db6f983c35df56ca444360346862ec564235d987d6d17ee62370ccd0c12dee094667149cb8d8db5f9e6afba5675eb1c0a6c6ba00f7ea874ee6493636d25e8fb792a1ea033bf2189fbb09919ecbafac9927494732b0b0749de6baf9c579a66439ba9133070e65e39a0727e53c48c49b921d792640ebd783422d419645425a3c032cb78555fefd6ad3d88c76bb1d00bc8d901dd8f8c4159325567c45ceed0d4d7a1a19084ea95e49f4360181fcca6f710d18b1f8379389e851cf7fca42bb55581511cfbc73cbbe6e19f1cd7734c53eb6bd8bf0695ee69db4efbf1cb1f476fd4018fe1188ab4a43924c346290a36047c4367d330b3660c2c9add7c37d0ac9fee30791b6feb9f4d44d546d892e3823acf0b7493810d668228e5414ad7ff8ec5cbfa097cd385cfa27bd753f01f762c14483da398d691a13110965c315391cb2a66a9db6004b578d7b7a2db224b2622cd1eb11c548141a164715ddd36ac6955d5c7f05318a447573a0df373eca89b41d0093b1b38b68753ef06f65639abb08b69ae25cf5ccce4130238499e733d90e5fc3206684300ac9427b97061124ebad83e2f5f907ea8e36263f2ca7048da5e30744b92b657e4295232debd05ad8d0f1d9ed63be9ec0f270f909aff1af46c1211470fe59dbaf1902a370c70fb8408490fe8f897c16485b7dc643a9e6d9504c95e3d720f6db88e144854d504cfd486188065cd85d981b82225086d61a10f23aeca15fee5f9046d7e29b23c8a2fc07e67c0eba08156d3c1ebaee8eb7765cf1308fda53ad2c7dda737b18283b5d3b410f8b11bfbbbd877647d10d4dce3b853a7e7ca7c434241c3ff666e028eb8bea7b1ead35b45c598bcdb022e23a803ed0b4fe0081de405f951d420198eaa97802d63c0eb81ff46d7cb16e05c5cd70359879a1f887efb5643b40e56f948d9cacefced5b8d44abcd7af21de4275491e033804afbe44fed2cb56f964717e98ff49ae50580f221996aa36f284dd89df24376cde5d87130c028aa769f1a4db54646e9e74c269680fe127ee89c3e1417a8efd5a675cacbff4817957ce8f146ca5bbc5ab86152b6f8333141fab3df4f3baa8680fe1b9c23cd2c38560f44995c343ff56a907be37d61a593a375a74bd323664a9a2b166def694f52456edaa1c4071322386ac36489472cfb274fe70703ffa3bb11265daeae5b47296c3dcc99bb03c864e2ad09c3641519a39ba0921009c2d1c0b82af7fa001a2eb0f515850362bb3e5a44e027c39aedc404c8c2243b4fd2bbb1d2a0b7613c6dde8fad01fe06666c0001cdfbf47c6b36eabb7c2bcafeecd64ddcf40ec1b4ed69a432e99ce8efe09da4fd5370f51ca5ee7efda5997bc46b5be9aeac60b70994a4e83d827cc69a0819563d78ab912f9349c0ca1ed7c8944ada676507192b0da5ef30a479c0a04a1f0f5fafcf6597fc9b1e08410843f2898ecc7fede0b905d1ddae6c08e29884f177004c09a1c751e068dc57edc1d01f7be35d892e869df6d7312df8b54b5a28b08e5f163aed33bfeb0726e908b05d4e059b3d593b18b0da56c1344307be50514f81a00b1627b691c31465e371d5120babc3021e4849285ae3103cbbc99c5840fdab537af651b73a223e3e65ef5df2857fb59e33aa2af5913da9ea67280b5676c6f4d26451045d500c6043c821ffa9f26181087c494026f7c676c92ee7c99ba018c1e45121e78f4ddf07ba85d6935d706eca2fe0d89c62250c1215f58fd101c00b5de3c61a6eab579f55cfa7739ede083359755ba375642c7b754551e09d834bd90ea47526d2b0e601f21d649a87408b9c47b3f67b2dab4fe2d7dba6b25420fef65a7b53aed2bafbae803a7b6f02bf515bc0183a1a34f1db4ffaabe4d75b11ca813e51f638fcba027717df943247416f1eb794ce45a81c9539dca88fdbba5477524a70ed84a9574d95d5fb79da80f70a4dcda4312c0e6cd75bfe6c6ad28967068f81a58716a8a1c1c108d58ae03e260eb45c5429b4f7845eb2e9a73699f36517692b2917dc941769d2d8a6218f9347212276af0a21c7971830d26d4e9afc6c5d0778df8499dfd66bcf010cd8263fbf3d3e81d019f7a0b6e60adc03d874d4cadc3af24f2dc3b0f8e363dc648f124cf6930d65c00179d5c172a4cf387870cbe6d656b3d9fdd1ba3c5e3b01f4fe734c0f3cd7f12d781fde307f59191e23291d4d3ecf1acb1f586483c54e9336c5df74bd0d23ef421337d9c8b3bc62a4269bd1d83be299b75c1b94fe12f0ad712964708b779e0acdcc5a4d69e192ce166565b475cb23975c4fca04d3769678177030c7589d6a56ed6a5d2beebb0be76cf6172e0675737bab1f6b89fd317e7f326eddc53b3a4000b72455f8e4d0d8e3f94d0b5bf8853d441df44e9e75b70afc60cdbe3653b6984fbaff4c70112893a3170a1f8c055222b92c5ee5b1f4f4a12b83598a1113db038bba94141d4836d21587ee5f2aa689da9b1105ce25a204889fc8ed1084bc61c6659755dcf59ffb54a456e7b4ff540dc6383d8653b1f8cb5e1e0b6127e00b2892442bdb8259046bcbdbe62bf1d62985d8090d9e44d23e9729a7e56cc58df2bf932320518295e53bee29ae7f0d770c1466985af421b3e47dd562789161e32952750f57f7e1b105c152962e0f9ce1643eb501d987df0d034c3dc4fe8c34f11dbb2e99ac20c607cb0c9fbdb9873e9d3e11b1bdb28fb81aa9d3bcb6508362062a11a46c65cfb734bc805972b3ef23f76967df628c2819dade10cdf1b882d4eb8a6a202774430c9e03a92934531b266466fd6f2b0e66a0e1085e12e836f47d18e4715b78c90b0ab8a9578d19bb413efb7d7466717cbf18fb744e25cc10fc2ed3b61a1c53287cd2f0bd1f6ee7d9372f95b3f34785d94279768be7508f911445307af088bd5e423c19321d0d61181b43e96c1fd1d81ca4b144d5aa83dd837c2cd8a032fae29cc0fc6c288c4f508890b47d18feadc8e3177d6ef1086a5bbd428b5a5eb43d4b4b18c96acf685b7832338e8d0f6c2a28612cb09efcd0dd937c99985285f33cfb4ebdfd4de7ef3939106865f4854115878e8e803373e02565749da8dff6758b71a3cb359a69587a99bc3957cc9b3abf771a875c7e17698115f5fce07eeac9d5a4a96ca2ad6f736a47265ba37fccc5ef0075e01fbb73266a74c475024de432c6919c2752daf6fe163c6de24f14468fb5c71d7077d03a0b1f99633874250797b0dc7132bcfb86d99cc8f7d2028e331463d6f61969875da8cf747797f3736e400a487524666c92d2b9f825fbb4f247541d2f932d47fb938311b82e523ef5e27212ff1608b6e3bb619acdb56b0cbf2767bf68174ffd337a9f6cfd15d14862e41312361aee1afccc4d0f6d370fdf35e9dac979aff53971d7fe88b4e17e95ca3afc1500b7cc8ac1c8f517a5d09e86a9ed7c96a6bb8b4b2909086279822ccbfea032dabe8ab81e2987e748cc6c2c6a9b89f4b5b0814daebbb853d9bc65e294a4ad3b1e344a1a2293a4b3ce3652415fef4975f548c1a79745ca633931a2b44684d0a9d15ee3784f21e6e71ff82d1fa2fb8582fedebdadb32e1802be10b1617da5af2b5e5fe81c353bce2f6affd2e8ade0892fc78695fdfc3d768320d27d9389bba6970d353f98b642ae2276c65592e6cea45c6531d6c55400ae6522b1e616aca97e61549b84b7a138e72be144886bddb6d34688d012e0cdea0eb524889038f14055bb81aac82afb64f11c16dfe9fc86c9ec792e9fdd6ff817c70e61da0249b1d869f8c365b1fdab4a016284fc48ff9e4733017754f93191c224311c4c5caabd05a5fb7d1e566d4da25b0885db6c11f979b21f7b95d7e3c8f39188aefdab6f077e07481450a62d30fd400a3b73ad2e301bf410dca39e46d5b95107a035c6d6363adebb4430db95ad138bd1c0efd742ff93a227e5ad772598d003b298e255f599832521f61f61dc246e2eef8fe11879ebfa90b1e7176eefa8f3766362d0d4c8e468f2423f0d664fc41c292d942fdd420138af1e24c4ee4ea2947bc179caad3c7fe86a66313a2355d3dcf8a55e0077c8e2a66c3e9e945fea48e4b8cc4376bbd08fda91c2753067df60c165e3baabb9f28c6f139e9956f311f5ef1a1b56f013b68419636204cf7c97a9396b14a1389d4e2c508a8af8dc07b993ad124073657ee0508d400c0d9b6b02e6616ebdade95e8080111affcfb69b17fa1d155350f2aecdad7f5d6c8d44f52c908bdc0949a9709b9f84674fd8f9a70679d49f2ae49a0eb54fd60fe8172b119154ccea8321e6c0b8d78803e5e0e1f92a704f9d8555d6e216d7f0602656d425889c2bb517afc0a74f4f38bf6344869832b0d0cd7c0f5981301696d337792a334bb3ffbe24cfaaf70a6c17be1995686d2537bd1ae7bb73b1d96339b9dff56fd1e7502ff2b36630dca9de7548145a66ed25320fce6004857c8faddadbfb788ef0b9e8982ba48d071a272d2c79935dfde73b4fafe9209fa2f24905b78a40412b0dd455fbfc6599355b5471d29be85b1e9479de39c93d12062733b09f046d6b2847d9177d4fc15fd02b9427e13c1d29e4b0a8328472a1ae78e51932ee6e4e55770b8255eabcfcb7d8cf3e5a5ada7aa42b37c5834492fd447f1fd6894aaf4023bd18ae1d0115f66da66312e56269106cfd0c2aa36dbada99f7a140b9fb4bc3cc395c7818a8cd410a9ee99b4e4b39ec716b35f917cd2bdf2836224a2a7686d4c5e6946cae9177312ce76d4dc90985c19750eff7e096490dee2ca95165357adaa8db70c099aac3a085da2b757184dbef0d6ee4660f4b9a');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798912444538,1798912438687);
INSERT INTO "outages" VALUES('',1798912454808,1798912450228);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('4a288fde7b99ef1fbd7cff1099363046');
INSERT INTO "people" VALUES('09bb41719f58c0d69130299774391797');
INSERT INTO "people" VALUES('d151b60f2e4764c7522d2a9673b09ceb');
INSERT INTO "people" VALUES('204addb5ff89019d49bb06ab3cfcb608');
INSERT INTO "people" VALUES('09a01a543c5ec27f85f4ac0dd185cc77');
INSERT INTO "people" VALUES('5b3194661224031c72b8d33e480e26d6');
INSERT INTO "people" VALUES('f96034eadb5a6baf66d0e57e2c98d4ff');
INSERT INTO "people" VALUES('0bd6ea754e0ab2d846ab7eb7e42b479a');
INSERT INTO "people" VALUES('a312581f7df332aa16d79351a9d04383');
INSERT INTO "people" VALUES('4656f9f49a71a915af6723e9ae7cd64f');
INSERT INTO "people" VALUES('8b140e36343c6ca894eb32299a227c7b');
INSERT INTO "people" VALUES('f58c4adc1e15aefbb2a4fc8d9ed2d388');
INSERT INTO "people" VALUES('ff4f5c6f08b1a8b86c41e96cefd3efbf');
INSERT INTO "people" VALUES('b834250591d5e2ea72e2d7aadd571b3d');
INSERT INTO "people" VALUES('94c80e27f10638bbba875d41eedad398');
INSERT INTO "people" VALUES('8477b5975456fb2bcafd3f24c524c6ea');
INSERT INTO "people" VALUES('5f0a016a3a4516d705512084e646975f');
INSERT INTO "people" VALUES('ab648ec9febfeb2344816925e2a64134');
INSERT INTO "people" VALUES('5382e1443088e426beb91e3a4d70edc8');
INSERT INTO "people" VALUES('38311afb6447f8f3bfd7667c1910eed2');
INSERT INTO "people" VALUES('daf31751e76f6b94a4563dd1f17371d2');
INSERT INTO "people" VALUES('9f23601c4ca3a6fea7fe46448789bb19');
INSERT INTO "people" VALUES('4a77f6be3b0a40af2334e8ffdc12293a');
INSERT INTO "people" VALUES('5ceee74669022e2146f54b8e9871005d');
INSERT INTO "people" VALUES('041304a5744b5946fe26101489dc49d7');
INSERT INTO "people" VALUES('006c28b04aa5ff9470cbd61649a1ab8b');
INSERT INTO "people" VALUES('04f0c763a236c8acbd9155df29d837ed');
INSERT INTO "people" VALUES('233c1f6eb68a2d515832fbb7c7d6a1a2');
INSERT INTO "people" VALUES('17e8e64af490277a824dc0a60d21d368');
INSERT INTO "people" VALUES('535dce2a878288ade15d9c6607766415');
INSERT INTO "people" VALUES('3f9146b40ff664b3ae192fa4c2695029');
INSERT INTO "people" VALUES('093aa2b91f7fe01c506ee851b41f5c97');
INSERT INTO "people" VALUES('ed63b7162aa87e955af30aac0ebe4deb');
INSERT INTO "people" VALUES('75f3b099883a1c00cabac324672a1898');
INSERT INTO "people" VALUES('9669972cda49f5326216979a00f6dc05');
INSERT INTO "people" VALUES('274a0a1d9ecc0ce0f14fcca60b267b71');
INSERT INTO "people" VALUES('916bc5ce2050308423f70a570b90ecdd');
INSERT INTO "people" VALUES('57835ff882cde21bcfa70a2930341dd3');
INSERT INTO "people" VALUES('233a473fe2b72e930a0c30fa0952e60a');
INSERT INTO "people" VALUES('2f057141ef93636cba91d75c4c9286fa');
INSERT INTO "people" VALUES('6c0f3b2bf0215c880fe27605ee0495aa');
INSERT INTO "people" VALUES('a5be065e0ad2d50661d4605f92f13dd2');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('194733907','9fe818c623f49f9724d377dcaf9d2b23bf7657c4832ba4bf5a7a896d62274ac4','923261cb73074853','',1798912444722);
INSERT INTO "presence" VALUES('194733907','a9dd67b3d8779e5589b1c0cac264bf6138bb9b44e1a0f7c21ef5105f05a35e5d','923261cb73074853','',1798912445649);
INSERT INTO "presence" VALUES('148943846','90b31940da07968a88461fa91f8af78b84316bc0594f6936f31551dc34be0601','923261cb73074853','',1798912445707);
INSERT INTO "presence" VALUES('148943846','290a30d4abcfcb602126fa9bff366288b4b3b2e519c1c6dae8a448c5821a8b04','923261cb73074853','',1798912445736);
INSERT INTO "presence" VALUES('148943846','0f4e0fa3c7d80babfa8ab82c619f80b65f8e05e0515064c0670364e4b17a1ec2','923261cb73074853','',1798912445772);
INSERT INTO "presence" VALUES('148943846','adacb01321aaf71c87320325bce3a299a26c8815caa2fe7e3ec6b7f1a1e780d1','923261cb73074853','',1798912445798);
INSERT INTO "presence" VALUES('148943846','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','923261cb73074853','',1798912446929);
INSERT INTO "presence" VALUES('148943846','4cb73cffe0bb324746ee961408341b8a2639575923820e73c84a5520c3774d8f','923261cb73074853','',1798912446934);
INSERT INTO "presence" VALUES('387479540','48734f8eef25af49f439fa8d9218fa28f3de58a65233803fd547b6478304988f','923261cb73074853','',1798912447179);
INSERT INTO "presence" VALUES('387479540','e3b853fa186802c6eabe2c750e20669dae913de48bd1c839f29cb81c5dbcddb0','923261cb73074853','',1798912447200);
INSERT INTO "presence" VALUES('387479540','48734f8eef25af49f439fa8d9218fa28f3de58a65233803fd547b6478304988f','b376aa401cdb47e7','',1798912465610);
INSERT INTO "presence" VALUES('893293436','aa9f0fec00009b093f1bad95536fa12cb841cf682a6432a96a31c5e095f7a1b0','b376aa401cdb47e7','',1798912465638);
INSERT INTO "presence" VALUES('893293436','9687138d195c46cba76aa1d8051613b42a7c9e70ca62747d514103e49068031a','b376aa401cdb47e7','',1798912465644);
INSERT INTO "presence" VALUES('362530319','49e475c21814a5abcb9791bc4b4cbc83385fb56308c5c2e7ecbe556ce4ec8dae','b376aa401cdb47e7','',1798912465655);
INSERT INTO "presence" VALUES('362530319','5ba87975796f5095b15283666ddc9d20179c85efe0e2c79c0fd67862211e4d3d','b376aa401cdb47e7','',1798912465659);
INSERT INTO "presence" VALUES('524960204','8868c40c9bef82ee855fb6bf90fbc6504574d8ca351fe47e27b33bbb9efcdd18','b376aa401cdb47e7','',1798912465685);
INSERT INTO "presence" VALUES('524960204','b9c8527c00d8a310c582667c7e9566f3bae4d967427dabd4467a4ae4501f6c0e','b376aa401cdb47e7','',1798912465691);
INSERT INTO "presence" VALUES('524960204','29c45a0aebbed8ee114ac1288a6284ec180d7ce666b034c1539e1c0363169c49','b376aa401cdb47e7','',1798912455489);
INSERT INTO "presence" VALUES('776477236','7a835a4e5dfb49e68d83c90318679a8737a3504cc09517304345910b28d202b1','b376aa401cdb47e7','',1798912465707);
INSERT INTO "presence" VALUES('776477236','334d701cbb7d2c097007d369d959e83cb7bc7de20420d4bcefd587173bca63db','b376aa401cdb47e7','',1798912465713);
INSERT INTO "presence" VALUES('776477236','b9bd3a68c62abd81b066de67d2b93d739bd94b64e75eeb7872dde714617181ce','b376aa401cdb47e7','',1798912455602);
INSERT INTO "presence" VALUES('776477236','f84865b873d03fd12a3d3f75838ccf1e5b3985ed17da8ef19d3daaef49bf90ee','b376aa401cdb47e7','',1798912465718);
INSERT INTO "presence" VALUES('776477236','fbd0c1f01ac84a46c8ac6edea4178ad165674180fd21b96bb9aff9de7b6ccdd9','b376aa401cdb47e7','',1798912455636);
INSERT INTO "presence" VALUES('776477236','75d4908ffb6d3d3b07c120f4853ff7e3d3419a86461bffc471627d35db3afdf8','b376aa401cdb47e7','',1798912465724);
INSERT INTO "presence" VALUES('776477236','e728ad561b48bb24e1b1ff9fcc4d114f556071cb71d620b86d8fac53d2110b74','b376aa401cdb47e7','',1798912455681);
INSERT INTO "presence" VALUES('776477236','07146d08190738e12be6f523a91c1822a42175b24b90b48a99d1db378c6e1f9e','b376aa401cdb47e7','',1798912465730);
INSERT INTO "presence" VALUES('776477236','c3ebc36f603d78257f6defa5c6d1964f59b5ee0c5d8dff5488cee6cd72be843a','b376aa401cdb47e7','',1798912455718);
INSERT INTO "presence" VALUES('776477236','36250123ec59e330aca4c08868e93133615287324556263e1a23d0c9f1e6cc7f','b376aa401cdb47e7','',1798912465735);
INSERT INTO "presence" VALUES('776477236','dfd20dc0d768873695d708198f327a1867fd16a9c64b86299fe398456f8cb06f','b376aa401cdb47e7','',1798912455752);
INSERT INTO "presence" VALUES('776477236','f824919862b9b7a8171766dc012ccd1f91a476b43e232fbbb179c346f0788145','b376aa401cdb47e7','',1798912465742);
INSERT INTO "presence" VALUES('776477236','c2b88cf8565a3e9d58553b8bac946fe5ef05396822405d1e4830d966ca0ec6fa','b376aa401cdb47e7','',1798912455797);
INSERT INTO "presence" VALUES('320305009','d77f7d96a4cd57200345696f65d0e11ada96bc8eb81c1b615df3498a4458ff3f','b376aa401cdb47e7','',1798912465810);
INSERT INTO "presence" VALUES('320305009','dbef4e611cdbed1175c3f35dec32ec3e9b97c46f09d80d46860e102d66e0fe68','b376aa401cdb47e7','',1798912465816);
INSERT INTO "presence" VALUES('320305009','5c723d4d367166e3aeaaed639ca2d5205f72220cf7e7c171e140827ae3307983','b376aa401cdb47e7','',1798912456633);
INSERT INTO "presence" VALUES('320305009','5ae039b16b7a83f4979b5e8f5ce3b21fe66b6fd3e69b5566c3560eb7309050b5','b376aa401cdb47e7','',1798912465821);
INSERT INTO "presence" VALUES('320305009','e8b4d9fee20f508891e2e9391f6af2c9b52daefa7c3b1e4ef326e0157f70eea6','b376aa401cdb47e7','',1798912456668);
INSERT INTO "presence" VALUES('320305009','43b9773be52d211e71407322756b1884898b899d374225bafe72efc06baaa6aa','b376aa401cdb47e7','',1798912465827);
INSERT INTO "presence" VALUES('320305009','a922186e8d658a2cd3ece5d547f9769755f840fd08b1db3052cb48970fe5a0cb','b376aa401cdb47e7','',1798912456705);
INSERT INTO "presence" VALUES('320305009','ab3607a721630f2f89ee5eedbe1c0e760cab6473f866facd1a3b00ea51cec12c','b376aa401cdb47e7','',1798912465832);
INSERT INTO "presence" VALUES('320305009','8de1e2321c300534f6d6231f3b3d066444daf32b1d1bbd758305c96bab41fea7','b376aa401cdb47e7','',1798912456752);
INSERT INTO "presence" VALUES('876825143','03aaf6b3d286ae352f011676a26551eae8778e4fba426bab8c7543ed2e7d8424','b376aa401cdb47e7','',1798912460463);
INSERT INTO "presence" VALUES('876825143','4b91d7e4076dba3824d5946d164101c53204e9305c72d19370d283d1365411a8','b376aa401cdb47e7','',1798912460488);
INSERT INTO "presence" VALUES('876825143','d6b24fcc351e8f6934b6110d773c5b4109fa4aba18a8ee1258fedcf56844805f','b376aa401cdb47e7','',1798912460511);
INSERT INTO "presence" VALUES('876825143','b8d3231f0c87019805f522e8acfdca1fb825b18f1f6dd69eb1b25dd8a7f28bfa','b376aa401cdb47e7','',1798912460534);
INSERT INTO "presence" VALUES('876396581','1ed5b3fc40921aff00cd9abd59bda1f5af03a2c60b874ffe1c4d9c4e7a23e7b3','b376aa401cdb47e7','',1798912461159);
INSERT INTO "presence" VALUES('876396581','66527622517130a7c9ed33869fd16ec6644dee033525f9a8e8e90c15b8c98870','b376aa401cdb47e7','',1798912461180);
INSERT INTO "presence" VALUES('876396581','f39b2e64f74a3c8d0ba00fe33cb69bf44a133722e13101b636115e0996e20af4','b376aa401cdb47e7','',1798912461202);
INSERT INTO "presence" VALUES('876396581','d321746fe0da53fe3553d926d381f56c3f905daaecb8bca3d5acdf5de6b2324f','b376aa401cdb47e7','',1798912461223);
INSERT INTO "presence" VALUES('876396581','372177c7c8d64aa76d525947316eed823acc7900f742a3ed05f407eb48b1549e','b376aa401cdb47e7','',1798912461245);
INSERT INTO "presence" VALUES('667165981','6f60d164bd940ff264a3cd0531eb4d5dbca6b2806f3cada3bedfa19d4fdfb86d','b376aa401cdb47e7','',1798912462943);
INSERT INTO "presence" VALUES('667165981','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','b376aa401cdb47e7','',1798912462967);
INSERT INTO "presence" VALUES('334501734','47fc2dbb4915830956f4799b495dbe9fc0de6a8a0c818a8bc90d3f78de7f5138','b376aa401cdb47e7','',1798912464024);
INSERT INTO "presence" VALUES('334501734','6cd747fcbb8ffbe8d9b5c8e67c21dcfac40a94c070dd47f89a52d11aaf630a6d','b376aa401cdb47e7','',1798912464043);
INSERT INTO "presence" VALUES('194733907','a9dd67b3d8779e5589b1c0cac264bf6138bb9b44e1a0f7c21ef5105f05a35e5d','b376aa401cdb47e7','',1798912465525);
INSERT INTO "presence" VALUES('194733907','9fe818c623f49f9724d377dcaf9d2b23bf7657c4832ba4bf5a7a896d62274ac4','b376aa401cdb47e7','',1798912465530);
INSERT INTO "presence" VALUES('148943846','90b31940da07968a88461fa91f8af78b84316bc0594f6936f31551dc34be0601','b376aa401cdb47e7','',1798912465562);
INSERT INTO "presence" VALUES('148943846','290a30d4abcfcb602126fa9bff366288b4b3b2e519c1c6dae8a448c5821a8b04','b376aa401cdb47e7','',1798912465568);
INSERT INTO "presence" VALUES('148943846','4cb73cffe0bb324746ee961408341b8a2639575923820e73c84a5520c3774d8f','b376aa401cdb47e7','',1798912465573);
INSERT INTO "presence" VALUES('148943846','adacb01321aaf71c87320325bce3a299a26c8815caa2fe7e3ec6b7f1a1e780d1','b376aa401cdb47e7','',1798912465578);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('1adea4443fe14754',1798912438688);
INSERT INTO "processes" VALUES('923261cb73074853',1798912447281);
INSERT INTO "processes" VALUES('b376aa401cdb47e7',1798912465855);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('333fc4bc1aaa40415477ba24f1ad8dd54bd23eac1016505ba3f020f699d15703','recovery',1798912439008);
INSERT INTO "prompts" VALUES('ce77285542babff427ea692665cc9218e6afbada8da2985942fee1d94691bf63','recovery',1798912439086);
INSERT INTO "prompts" VALUES('9e1589ce4d9bf19450c3085485a31472143a70f4242a3a655d022329ea5fe8c4','recovery',1798912445675);
INSERT INTO "prompts" VALUES('d327746b8be0a69ad5550aa5caad89b775ac911ab84fe32fd168e449806dba2b','recovery',1798912445721);
INSERT INTO "prompts" VALUES('5065d7f903241d3f081f20fb7470ab9a6d06bbd3555f259864dd6ffc06b645d8','recovery',1798912445746);
INSERT INTO "prompts" VALUES('2b363a0af33494f1284a6f128ff63a82b1a9d3a4c607c74582079d2f65c64dca','recovery',1798912445784);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798912446849);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798912446897);
INSERT INTO "prompts" VALUES('03c127054d3ad66c5959d418685a20bf93562360bb11236cdbb4b318ca361bff','recovery',1798912447157);
INSERT INTO "prompts" VALUES('424ff98ebba7415008f39dd9cd73e5dd27d853e903308e0c4aab46470b0dcf9e','recovery',1798912447187);
INSERT INTO "prompts" VALUES('5bd74a402a77036d6a5083a08b6a458a8bc8d34bc0ec5004b122a81e88229aa9','recovery',1798912454960);
INSERT INTO "prompts" VALUES('b4e90db1ef8301dad8db6dab7eceb027fe46354732d447af6035ba9ab2a733b8','recovery',1798912454995);
INSERT INTO "prompts" VALUES('e0d83385aa750f5a5decc0b09c71ca52bc4f515f0ab376cda9779bfbcf72e814','recovery',1798912455026);
INSERT INTO "prompts" VALUES('e3c5356c74fca1dad2bb071c50368f7bfe3de6bfd319da79487b3fb8977f8b9d','recovery',1798912455053);
INSERT INTO "prompts" VALUES('89973d4084568abd5ebeb9766de9fdb3423eb0e50770410d4d5d5cb8d54ece4a','recovery',1798912455425);
INSERT INTO "prompts" VALUES('4bc525d976bd36b1787417960ca1945763a9cb7c94f9464d88c3acb07c5db1f3','recovery',1798912455455);
INSERT INTO "prompts" VALUES('7cced36834c2a135bd9a15e49b2abeff97ca58192ff102cfa112236c4e37741b','recovery',1798912455476);
INSERT INTO "prompts" VALUES('1116ba0cdbf71c7c67f83f37216576aa7f08c90ef618eb75912b84fb226d674d','recovery',1798912455530);
INSERT INTO "prompts" VALUES('b9bd3a68c62abd81b066de67d2b93d739bd94b64e75eeb7872dde714617181ce','recovery',1798912455581);
INSERT INTO "prompts" VALUES('fbd0c1f01ac84a46c8ac6edea4178ad165674180fd21b96bb9aff9de7b6ccdd9','recovery',1798912455615);
INSERT INTO "prompts" VALUES('e728ad561b48bb24e1b1ff9fcc4d114f556071cb71d620b86d8fac53d2110b74','recovery',1798912455649);
INSERT INTO "prompts" VALUES('c3ebc36f603d78257f6defa5c6d1964f59b5ee0c5d8dff5488cee6cd72be843a','recovery',1798912455696);
INSERT INTO "prompts" VALUES('dfd20dc0d768873695d708198f327a1867fd16a9c64b86299fe398456f8cb06f','recovery',1798912455730);
INSERT INTO "prompts" VALUES('c2b88cf8565a3e9d58553b8bac946fe5ef05396822405d1e4830d966ca0ec6fa','recovery',1798912455764);
INSERT INTO "prompts" VALUES('82c36b5784446bf6b0988755e683e4c575901df08b8b1641ef6b8c8dbd6c15f2','recovery',1798912456579);
INSERT INTO "prompts" VALUES('5c723d4d367166e3aeaaed639ca2d5205f72220cf7e7c171e140827ae3307983','recovery',1798912456611);
INSERT INTO "prompts" VALUES('e8b4d9fee20f508891e2e9391f6af2c9b52daefa7c3b1e4ef326e0157f70eea6','recovery',1798912456646);
INSERT INTO "prompts" VALUES('a922186e8d658a2cd3ece5d547f9769755f840fd08b1db3052cb48970fe5a0cb','recovery',1798912456681);
INSERT INTO "prompts" VALUES('8de1e2321c300534f6d6231f3b3d066444daf32b1d1bbd758305c96bab41fea7','recovery',1798912456730);
INSERT INTO "prompts" VALUES('17fa84773fbb44f01db9e0fb2a5e6fd292eb19c66b7a72d1d5167ac34162f1c1','recovery',1798912460438);
INSERT INTO "prompts" VALUES('0a41ba14068bae2edf60252d08366d4e5c3603b3695f914f68fe0f6d5ba4dc93','recovery',1798912460472);
INSERT INTO "prompts" VALUES('b497dcc738c7e08dcdbc3cb45bc73e896f5a81cb9183fb5dde372427661f3f25','recovery',1798912460498);
INSERT INTO "prompts" VALUES('10d727d8c3f2a44e30f6211fabb199d028a620682a4f4dfa45efe8f76e5bcc0d','recovery',1798912460520);
INSERT INTO "prompts" VALUES('e7c722034dcaf572e19d16c622de16d8176e80ab9c65de1084d003a3bffedd0b','recovery',1798912461167);
INSERT INTO "prompts" VALUES('074f816fe4cb6ab19152efbca3d615e0f795938b3811fba351ccae7a546180bb','recovery',1798912461190);
INSERT INTO "prompts" VALUES('f6f4386f110d89f5ce9ab8d5835bca5cf4d20c1db32ea688630ac953987c2dba','recovery',1798912461212);
INSERT INTO "prompts" VALUES('a5ab56c73cad2c437bebbe603da6ce55d82a7969dd448a44c0810be03dcc9f02','recovery',1798912461232);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798912461738);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798912462842);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798912462914);
INSERT INTO "prompts" VALUES('16ae26f3d888499977a827cbd78fc1e4ed85d115189e7384c0000433cc6b16e2','recovery',1798912464003);
INSERT INTO "prompts" VALUES('d91049b1ed475ee34d76d3acddade4beb47aeac074c65d49df52e1e596105aea','recovery',1798912464031);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798912465854);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgTu8L1/2RhFpdFp9u
JhGIv47DpWZSkK12JyOBec2AsUGhRANCAARaHQkTx+g4Mf+F5EveWKGunfmd0Kdb
hplXPuFRkXvijr/iS28NT+dUfdTAGhCnxvtpA9Qp9AbR2TfFT1SWqau0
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
INSERT INTO "pushes" VALUES('194733907',1,'http://127.0.0.1:33483/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('194733907',7,2,1798912439033,1798912445652,NULL,NULL,'194733907',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"957736626d2520cceb350b730cf487a5b454c673ed8291abccaa91e99aa48019","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798912444725,"wins_against_bots":0,"places":[1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('148943846',66,3,1798912445683,1798912447125,NULL,NULL,'148943846',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"cc81f9e742d999d12b61486a84666543cc81b61269628e1aa3a83863bff559bf","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[1],"scores":[-2,1],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[2,1]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('387479540',13,1,1798912447162,1798912454948,NULL,NULL,'387479540',0,8,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"0101e315fd44f0419a1ff4ef2ad4a6ff8b1df18b0d364a91b2e4d24e2ed7327f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('893293436',2,1,1798912454966,1798912455002,NULL,NULL,'893293436',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"12b3fb2b358e49bf0c776d0808152c48d32524c09ff8d6bb781ef23bab44ffe9","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('362530319',72,2,1798912455032,1798912455415,NULL,NULL,'362530319',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"0ce3bc253789ad98b0d9eb4c81377f4fed8bfaf6ac505665d1580a4f6f9eb144","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[1],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[3,1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('524960204',6,1,1798912455430,1798912455520,NULL,NULL,'524960204',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"0e58a3a96402ecba54d1737ff42747832610a20ca5d3d94c634b783be7968c9a","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('776477236',13,1,1798912455535,1798912456371,1899989200000,NULL,'776477236',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"70d4525655b348b7a611768b40250e6663c1eadc4499832b7e6819842a6f3859","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('246038336',13,1,1798912455858,1798912456338,NULL,NULL,'776477236',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"6dfd013b6e01691c2d4e31b749c45768ae5edb61bf95d0ca5196f82f10cd01fc","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('524007136',15,1,1798912455858,1798912456338,NULL,NULL,'776477236',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"6948f0182625c4f382ef8e888e935b2900d43dc0882c86a9ba6521bc9a175b81","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('416548836',7,1,1798912456349,1798912456550,NULL,NULL,'776477236',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"fc299c8764811e9719eff4c951e927567a2751b53d291ec5b9027a28d604dcae","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('320305009',14,1,1798912456585,1798912460416,1899989200000,NULL,'320305009',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"dfac743fc5b28e6254a4d3d8a1f97e3eba4fe47d9760dbe0e993d26d8cbb5b04","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('690806409',15,1,1798912456850,1798912460132,NULL,NULL,'320305009',1,13,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"9f4913f0d5e5526797d5b55521fd18f1f50b9c91d4fe55edc3cfd2f368b93c0e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('614819209',4,1,1798912460132,1798912460427,NULL,NULL,'320305009',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"942f2977bb80b3893e148e6554934e5d5da30a421c455d774b979301110869ef","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('823235209',5,1,1798912460132,1798912460314,NULL,NULL,'320305009',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"24eacf9920b52a08c624b9e13573b3ece65565bbcc5b524d66f47d3ea1c3ba21","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('876825143',30,2,1798912460444,1798912461128,NULL,NULL,'876825143',0,10,'{"settings":{"game":"cheese-party","house_rules":{"cheese-party":{"laps":"one","last_call":"on"}},"pace":{"turn_seconds":0}},"seed":"da33da96002d98f4f1a378d4aa7d33e26f0933116dc6981b7bb7bbed89da806e","match":2,"previous":{"match":1,"game":"cheese-party","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[5,4,6,5],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[2,4,1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('876396581',27,2,1798912461142,1798912462849,NULL,NULL,'876396581',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"e8e9c650d31dfa88f1bd27f36c05032247e6f5ac2b8ca8be8fedd1c2d1296d31","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[3],"scores":[2,2,1,2,1],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[2,2,4,1,4]},"news":null,"asked_at":null}',' 1 ');
INSERT INTO "rooms" VALUES('667165981',22,1,1798912462921,1798912463161,NULL,NULL,'667165981',0,21,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"boldest"}},"pace":{"turn_seconds":0}},"seed":"036a0dc7128b5415e8a49168468c21887e9ffd2916d0b91a0a9014aa6717b656","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('334501734',3,1,1798912464008,1798912465210,NULL,NULL,'334501734',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"a9fc3fa51daf05c03e34f4e69814d2fbacbb5797b2b5991b84082852f3edb5b2","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('416548836',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('416548836',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('416548836',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('416548836',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('690806409',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('194733907',3,0);
INSERT INTO "stirs" VALUES('148943846',6,0);
INSERT INTO "stirs" VALUES('387479540',3,0);
INSERT INTO "stirs" VALUES('893293436',2,0);
INSERT INTO "stirs" VALUES('362530319',3,0);
INSERT INTO "stirs" VALUES('524960204',2,0);
INSERT INTO "stirs" VALUES('776477236',5,0);
INSERT INTO "stirs" VALUES('416548836',2,4);
INSERT INTO "stirs" VALUES('320305009',4,0);
INSERT INTO "stirs" VALUES('690806409',0,1);
INSERT INTO "stirs" VALUES('876825143',1,0);
INSERT INTO "stirs" VALUES('876396581',8,0);
INSERT INTO "stirs" VALUES('667165981',1,0);
INSERT INTO "stirs" VALUES('334501734',1,0);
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
INSERT INTO "subscriptions" VALUES('a9dd67b3d8779e5589b1c0cac264bf6138bb9b44e1a0f7c21ef5105f05a35e5d','194733907','http://127.0.0.1:33483/phone/0','BEvUD2ArLSeYOnliz0eHVGmeovnsRaIReOSaBTfDmct0-cMMhbMzYq560kEdMK1iws5aRaP5uyBo9TNX8NFpgMQ','zRPBFdYMMN819XrTdBc4Mg','fa','http://127.0.0.1:52297',1798912439150);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('194733907','a9dd67b3d8779e5589b1c0cac264bf6138bb9b44e1a0f7c21ef5105f05a35e5d','333fc4bc1aaa40415477ba24f1ad8dd54bd23eac1016505ba3f020f699d15703');
INSERT INTO "tokens" VALUES('194733907','9fe818c623f49f9724d377dcaf9d2b23bf7657c4832ba4bf5a7a896d62274ac4','ce77285542babff427ea692665cc9218e6afbada8da2985942fee1d94691bf63');
INSERT INTO "tokens" VALUES('148943846','90b31940da07968a88461fa91f8af78b84316bc0594f6936f31551dc34be0601','9e1589ce4d9bf19450c3085485a31472143a70f4242a3a655d022329ea5fe8c4');
INSERT INTO "tokens" VALUES('148943846','290a30d4abcfcb602126fa9bff366288b4b3b2e519c1c6dae8a448c5821a8b04','d327746b8be0a69ad5550aa5caad89b775ac911ab84fe32fd168e449806dba2b');
INSERT INTO "tokens" VALUES('148943846','0f4e0fa3c7d80babfa8ab82c619f80b65f8e05e0515064c0670364e4b17a1ec2','5065d7f903241d3f081f20fb7470ab9a6d06bbd3555f259864dd6ffc06b645d8');
INSERT INTO "tokens" VALUES('148943846','adacb01321aaf71c87320325bce3a299a26c8815caa2fe7e3ec6b7f1a1e780d1','2b363a0af33494f1284a6f128ff63a82b1a9d3a4c607c74582079d2f65c64dca');
INSERT INTO "tokens" VALUES('148943846','f9040b122c30fabdbd71981248b39f3c30689a848508e080071d8500b1c3d59f','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('148943846','4cb73cffe0bb324746ee961408341b8a2639575923820e73c84a5520c3774d8f','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('387479540','48734f8eef25af49f439fa8d9218fa28f3de58a65233803fd547b6478304988f','03c127054d3ad66c5959d418685a20bf93562360bb11236cdbb4b318ca361bff');
INSERT INTO "tokens" VALUES('387479540','e3b853fa186802c6eabe2c750e20669dae913de48bd1c839f29cb81c5dbcddb0','424ff98ebba7415008f39dd9cd73e5dd27d853e903308e0c4aab46470b0dcf9e');
INSERT INTO "tokens" VALUES('893293436','aa9f0fec00009b093f1bad95536fa12cb841cf682a6432a96a31c5e095f7a1b0','5bd74a402a77036d6a5083a08b6a458a8bc8d34bc0ec5004b122a81e88229aa9');
INSERT INTO "tokens" VALUES('893293436','9687138d195c46cba76aa1d8051613b42a7c9e70ca62747d514103e49068031a','b4e90db1ef8301dad8db6dab7eceb027fe46354732d447af6035ba9ab2a733b8');
INSERT INTO "tokens" VALUES('362530319','49e475c21814a5abcb9791bc4b4cbc83385fb56308c5c2e7ecbe556ce4ec8dae','e0d83385aa750f5a5decc0b09c71ca52bc4f515f0ab376cda9779bfbcf72e814');
INSERT INTO "tokens" VALUES('362530319','5ba87975796f5095b15283666ddc9d20179c85efe0e2c79c0fd67862211e4d3d','e3c5356c74fca1dad2bb071c50368f7bfe3de6bfd319da79487b3fb8977f8b9d');
INSERT INTO "tokens" VALUES('524960204','8868c40c9bef82ee855fb6bf90fbc6504574d8ca351fe47e27b33bbb9efcdd18','89973d4084568abd5ebeb9766de9fdb3423eb0e50770410d4d5d5cb8d54ece4a');
INSERT INTO "tokens" VALUES('524960204','b9c8527c00d8a310c582667c7e9566f3bae4d967427dabd4467a4ae4501f6c0e','4bc525d976bd36b1787417960ca1945763a9cb7c94f9464d88c3acb07c5db1f3');
INSERT INTO "tokens" VALUES('524960204','29c45a0aebbed8ee114ac1288a6284ec180d7ce666b034c1539e1c0363169c49','7cced36834c2a135bd9a15e49b2abeff97ca58192ff102cfa112236c4e37741b');
INSERT INTO "tokens" VALUES('776477236','7a835a4e5dfb49e68d83c90318679a8737a3504cc09517304345910b28d202b1','1116ba0cdbf71c7c67f83f37216576aa7f08c90ef618eb75912b84fb226d674d');
INSERT INTO "tokens" VALUES('776477236','334d701cbb7d2c097007d369d959e83cb7bc7de20420d4bcefd587173bca63db','b9bd3a68c62abd81b066de67d2b93d739bd94b64e75eeb7872dde714617181ce');
INSERT INTO "tokens" VALUES('776477236','f84865b873d03fd12a3d3f75838ccf1e5b3985ed17da8ef19d3daaef49bf90ee','fbd0c1f01ac84a46c8ac6edea4178ad165674180fd21b96bb9aff9de7b6ccdd9');
INSERT INTO "tokens" VALUES('776477236','75d4908ffb6d3d3b07c120f4853ff7e3d3419a86461bffc471627d35db3afdf8','e728ad561b48bb24e1b1ff9fcc4d114f556071cb71d620b86d8fac53d2110b74');
INSERT INTO "tokens" VALUES('776477236','07146d08190738e12be6f523a91c1822a42175b24b90b48a99d1db378c6e1f9e','c3ebc36f603d78257f6defa5c6d1964f59b5ee0c5d8dff5488cee6cd72be843a');
INSERT INTO "tokens" VALUES('776477236','36250123ec59e330aca4c08868e93133615287324556263e1a23d0c9f1e6cc7f','dfd20dc0d768873695d708198f327a1867fd16a9c64b86299fe398456f8cb06f');
INSERT INTO "tokens" VALUES('776477236','f824919862b9b7a8171766dc012ccd1f91a476b43e232fbbb179c346f0788145','c2b88cf8565a3e9d58553b8bac946fe5ef05396822405d1e4830d966ca0ec6fa');
INSERT INTO "tokens" VALUES('320305009','d77f7d96a4cd57200345696f65d0e11ada96bc8eb81c1b615df3498a4458ff3f','82c36b5784446bf6b0988755e683e4c575901df08b8b1641ef6b8c8dbd6c15f2');
INSERT INTO "tokens" VALUES('320305009','dbef4e611cdbed1175c3f35dec32ec3e9b97c46f09d80d46860e102d66e0fe68','5c723d4d367166e3aeaaed639ca2d5205f72220cf7e7c171e140827ae3307983');
INSERT INTO "tokens" VALUES('320305009','5ae039b16b7a83f4979b5e8f5ce3b21fe66b6fd3e69b5566c3560eb7309050b5','e8b4d9fee20f508891e2e9391f6af2c9b52daefa7c3b1e4ef326e0157f70eea6');
INSERT INTO "tokens" VALUES('320305009','43b9773be52d211e71407322756b1884898b899d374225bafe72efc06baaa6aa','a922186e8d658a2cd3ece5d547f9769755f840fd08b1db3052cb48970fe5a0cb');
INSERT INTO "tokens" VALUES('320305009','ab3607a721630f2f89ee5eedbe1c0e760cab6473f866facd1a3b00ea51cec12c','8de1e2321c300534f6d6231f3b3d066444daf32b1d1bbd758305c96bab41fea7');
INSERT INTO "tokens" VALUES('876825143','03aaf6b3d286ae352f011676a26551eae8778e4fba426bab8c7543ed2e7d8424','17fa84773fbb44f01db9e0fb2a5e6fd292eb19c66b7a72d1d5167ac34162f1c1');
INSERT INTO "tokens" VALUES('876825143','4b91d7e4076dba3824d5946d164101c53204e9305c72d19370d283d1365411a8','0a41ba14068bae2edf60252d08366d4e5c3603b3695f914f68fe0f6d5ba4dc93');
INSERT INTO "tokens" VALUES('876825143','d6b24fcc351e8f6934b6110d773c5b4109fa4aba18a8ee1258fedcf56844805f','b497dcc738c7e08dcdbc3cb45bc73e896f5a81cb9183fb5dde372427661f3f25');
INSERT INTO "tokens" VALUES('876825143','b8d3231f0c87019805f522e8acfdca1fb825b18f1f6dd69eb1b25dd8a7f28bfa','10d727d8c3f2a44e30f6211fabb199d028a620682a4f4dfa45efe8f76e5bcc0d');
INSERT INTO "tokens" VALUES('876396581','1ed5b3fc40921aff00cd9abd59bda1f5af03a2c60b874ffe1c4d9c4e7a23e7b3','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('876396581','66527622517130a7c9ed33869fd16ec6644dee033525f9a8e8e90c15b8c98870','e7c722034dcaf572e19d16c622de16d8176e80ab9c65de1084d003a3bffedd0b');
INSERT INTO "tokens" VALUES('876396581','f39b2e64f74a3c8d0ba00fe33cb69bf44a133722e13101b636115e0996e20af4','074f816fe4cb6ab19152efbca3d615e0f795938b3811fba351ccae7a546180bb');
INSERT INTO "tokens" VALUES('876396581','d321746fe0da53fe3553d926d381f56c3f905daaecb8bca3d5acdf5de6b2324f','f6f4386f110d89f5ce9ab8d5835bca5cf4d20c1db32ea688630ac953987c2dba');
INSERT INTO "tokens" VALUES('876396581','372177c7c8d64aa76d525947316eed823acc7900f742a3ed05f407eb48b1549e','a5ab56c73cad2c437bebbe603da6ce55d82a7969dd448a44c0810be03dcc9f02');
INSERT INTO "tokens" VALUES('876396581','2950feab83f3d343f0ca041306c648211776507e0103a417aa693b00eece7974','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('667165981','6f60d164bd940ff264a3cd0531eb4d5dbca6b2806f3cada3bedfa19d4fdfb86d','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('334501734','47fc2dbb4915830956f4799b495dbe9fc0de6a8a0c818a8bc90d3f78de7f5138','16ae26f3d888499977a827cbd78fc1e4ed85d115189e7384c0000433cc6b16e2');
INSERT INTO "tokens" VALUES('334501734','6cd747fcbb8ffbe8d9b5c8e67c21dcfac40a94c070dd47f89a52d11aaf630a6d','d91049b1ed475ee34d76d3acddade4beb47aeac074c65d49df52e1e596105aea');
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
CREATE INDEX ix_subscriptions_room ON subscriptions (room);
COMMIT;
