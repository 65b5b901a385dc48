BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "chat" VALUES('548748154','table',3,1798560459799,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('548748154','table',4,1798560459834,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('556517916','spectators',1,1798560468150,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('166817638','spectators',1,1798560469243,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('166817638','spectators',2,1798560469325,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('813800544','table',2,1798560473410,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('813800544','table',3,1798560473424,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('813800544','table',4,1798560473437,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('813800544','table',6,1798560473465,5,'Left',10,'Good game, says 4',NULL,NULL,6);
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('d67bb04f9094c38df4fce4637c8b7a7b',739979,'lady-and-tiger','827825510',0);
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
INSERT INTO "days" VALUES(20816,9,3);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739979,'lady-and-tiger','405c6c3e9bd36a03ea82c7d34b5ae1bca7fb47012d0db083bb4fac4a24d16455');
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
	told_at BIGINT NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('dd520ae9842efc58cf435aceaddd6aca8f36c7b0b426704d7722849c728b36b7','07ee113ec85a4826656bec7cbd9967ed','python-httpx/0.29.0',1798560451793,1798560451793,1798560451793);
INSERT INTO "devices" VALUES('39f1906fe6017218dd79df9f40f35b592b7f4cd3c5321b332aaa18496a83b635','066ce93c517e4f9d29e617aaaff6c8a7','python-httpx/0.29.0',1798560451831,1798560451831,1798560451831);
INSERT INTO "devices" VALUES('00ce70d8116e0f270476dfb3a45340c3ddb34cc8924175034cfe54a3d21ad582','d9be3580e1f026789cf8bce0d0d8ed99','python-httpx/0.29.0',1798560457929,1798560457929,1798560457929);
INSERT INTO "devices" VALUES('bfbf46c6e88a019133ab476a35de01983f3bbaae1a0dbe783318a1771a501050','6e6a44fb2c71f2f4c63e4b72cada96a2','python-httpx/0.29.0',1798560457983,1798560457983,1798560457983);
INSERT INTO "devices" VALUES('60dbb553eb17bf58122abedbddbcda3e37753b26c9e9fc9ca8937ecab3c2d61e','cd6d6731e91f2af229c9d0e493246add','python-httpx/0.29.0',1798560458053,1798560458053,1798560458053);
INSERT INTO "devices" VALUES('cb83e7bccb18fe8c4db7c9fc182725dd09e709d655f2f1c227b28911a521d10e','40ef4f4f40eee9436e1ae02dc40252af','python-httpx/0.29.0',1798560458085,1798560458085,1798560458085);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','7ac84216d8c87e54fdc1a87d43e55c83','python-httpx/0.29.0',1798560459922,1798560459922,1798560459922);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','b494b31b21bcd930f003a9956160f84f','python-httpx/0.29.0',1798560459982,1798560459982,1798560459982);
INSERT INTO "devices" VALUES('56f98928170138add5fecb91d7e48c9816e7268e979ba4afaeb76f35766bcbb6','3d4fb416e57e88392184fcf43e98f09e','python-httpx/0.29.0',1798560460330,1798560460330,1798560460330);
INSERT INTO "devices" VALUES('61e1570daf26ecfee887008b77cb9119478901f9627a44ad6b09a230d4cdb294','c780e24b9160800a4a6c351d39c69e4a','python-httpx/0.29.0',1798560460360,1798560460360,1798560460360);
INSERT INTO "devices" VALUES('296c3d178d1e6e6ff82c537384192e9925479fb544381853a216c4bd715e88ef','6503ff49d62cadf16d12b098af6da4d0','python-httpx/0.29.0',1798560468021,1798560468021,1798560468021);
INSERT INTO "devices" VALUES('20b9b93893612d93d3659d2931eef0756ef9770f4d847599061e1dd8d3b3895f','33d6cb85298254c50a1c215c974c1edc','python-httpx/0.29.0',1798560468054,1798560468054,1798560468054);
INSERT INTO "devices" VALUES('bd2cd9a59ab91e69b02adea8f908ca58452e470db46291b35650c778b6617db0','475bc013f6a8266803bd2e75b751924b','python-httpx/0.29.0',1798560468072,1798560468072,1798560468072);
INSERT INTO "devices" VALUES('f9e84ca8bd8081ba837c1ce712948097a1290f903ae3bdfc0e6a0ac94de703bb','63aeebb3ac46f4db85c40773e04e84d3','python-httpx/0.29.0',1798560468106,1798560468106,1798560468106);
INSERT INTO "devices" VALUES('b1e03ed552f8eaadfb86843c52e13155ab9a7b2d93d0349f64b15d3d935ff16c','567c7e5450e7a228a16333e0915eb68e','python-httpx/0.29.0',1798560468527,1798560468527,1798560468527);
INSERT INTO "devices" VALUES('50ff34fbbd479dac20ed69fc3c7f12a2f691c018b89d2d5b50e665b0ab8f1710','7959284cd17054448c48ba59d917ca31','python-httpx/0.29.0',1798560468550,1798560468550,1798560468550);
INSERT INTO "devices" VALUES('0be53a07f0a0330b4eefa9465e74af3dd81f4c6d2b9eb2c901a5d8a8728e7528','0a70b6c9221f2d19791e2ef131af2b6a','python-httpx/0.29.0',1798560468566,1798560468566,1798560468566);
INSERT INTO "devices" VALUES('8b532618da1a236b6bff769690a80acee5853554ce2554c1e959fcb46d5d12e8','c760a1b736794875fe005872e4f8a7a4','python-httpx/0.29.0',1798560468605,1798560468605,1798560468605);
INSERT INTO "devices" VALUES('6a38c2e17895c65f81e3cebf04e187a0e9f008b5e18c99580829ea9fcb13d22a','aebc3eaa7c588a97c04fe7ef837eb7d5','python-httpx/0.29.0',1798560468635,1798560468635,1798560468635);
INSERT INTO "devices" VALUES('eef2b54e31004da1f33f8956bb0f99739c73855acbb9a6bcec3d410a27af741e','43eb9602293478aea2a2147786eeb739','python-httpx/0.29.0',1798560468670,1798560468670,1798560468670);
INSERT INTO "devices" VALUES('62c9bd68789203d3b74aef6441dac74123086bdced43635996698efde3e717a0','18a5b4901dfa96a270db2caa841ca831','python-httpx/0.29.0',1798560468694,1798560468694,1798560468694);
INSERT INTO "devices" VALUES('05dbafdea1826a62c147b6eb35f2f692b47aa7e848bd8700e5dbb173f3be0224','07efbb51788de43cae0dbbae007a0323','python-httpx/0.29.0',1798560468718,1798560468718,1798560468718);
INSERT INTO "devices" VALUES('d95f1cb99662a1e45acd79ccb340d67e29ff2efd8b6209253b892b7be1537210','09d469ce9bf271351fe5c70df7254442','python-httpx/0.29.0',1798560468742,1798560468742,1798560468742);
INSERT INTO "devices" VALUES('18e86f8b12328c9fb99888c0332a65da6334dc559a50b0a2e50abc16b0da28a2','f5aa229fa8e0b9dc70f7acb125e85de2','python-httpx/0.29.0',1798560468778,1798560468778,1798560468778);
INSERT INTO "devices" VALUES('bb3c3e431dcfe60b055f1caf874e8f7ae448e5962fb767071939be27a1e807ea','beded5cc706b1df4a211f96a8dbd3885','python-httpx/0.29.0',1798560469373,1798560469373,1798560469373);
INSERT INTO "devices" VALUES('f75b71cbf29c9b894463bda4eebd3c3e4c9f45e2f244d73e008f9e5435cbd37b','0638dfac2b997c22732438362f7b0c8d','python-httpx/0.29.0',1798560469395,1798560469395,1798560469395);
INSERT INTO "devices" VALUES('5d8b17ff265ec9b95b01adb1512232a8b1ea1459c460d3fc74b3d078332bdacc','2a7a3192dd785b592a8e0b9aa2af0482','python-httpx/0.29.0',1798560469418,1798560469418,1798560469418);
INSERT INTO "devices" VALUES('56b3b43c06b614bee6a3fe849d501a5497be190e328c8c6a16a52fd0c3df14c6','e7177eb5b4df21e505f5220ad134275b','python-httpx/0.29.0',1798560469441,1798560469441,1798560469441);
INSERT INTO "devices" VALUES('da35fc743cf0e561dd40d20de15675bb867dd79ef68668295b59bdc3d70330fb','ec52a28d5ddd8df9d69ae31a9af0a209','python-httpx/0.29.0',1798560469464,1798560469464,1798560469464);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','0e277e656ca536d8f560e01182d83ecc','python-httpx/0.29.0',1798560473004,1798560473004,1798560473004);
INSERT INTO "devices" VALUES('62f4df4359efe37b614ac1db0f67dd21c3a593be9ae73fdc79ea0165b4319613','39272f7f4fee79aac5edfd5f33b45c46','python-httpx/0.29.0',1798560473034,1798560473034,1798560473034);
INSERT INTO "devices" VALUES('f74924ce904969704d04cc6cd635a0cfb3425a39a858818d80fbf5605340817a','9399ee2728e91cb03c07431474ee4772','python-httpx/0.29.0',1798560473056,1798560473056,1798560473056);
INSERT INTO "devices" VALUES('4c3b8c8ce16836a8516042b9aa5dd0823a8c1ade0e6e8f5dc701392bad4b820a','6bd4ba6866971e647faca95fa1bf8172','python-httpx/0.29.0',1798560473076,1798560473076,1798560473076);
INSERT INTO "devices" VALUES('7e4acbdd8a9027d46848c6519ad62fd6d97c2b826993db9be2482795b26690e2','bffe7016c28b62ea2e0070dccaa1f95a','python-httpx/0.29.0',1798560473095,1798560473095,1798560473095);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','0e277e656ca536d8f560e01182d83ecc','python-httpx/0.29.0',1798560473593,1798560473593,1798560473593);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','d67bb04f9094c38df4fce4637c8b7a7b','python-httpx/0.29.0',1798560474642,1798560474642,1798560474642);
INSERT INTO "devices" VALUES('38581755121d4c4de2757fb6010f73f5bf2e548f678505519b9ffcbcdfe73283','2f6cc64b05df425029d04b61707b8d39','python-httpx/0.29.0',1798560476010,1798560476010,1798560476010);
INSERT INTO "devices" VALUES('1403df731900e6d3a42e76713b62522f700006f6cc3bd1e826b41b8de0310d54','b340af0b8ce69678fc267113a86befef','python-httpx/0.29.0',1798560476038,1798560476038,1798560476038);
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
INSERT INTO "events" VALUES('342533065',1,1,1798560457105,'clock_extended','{"by_ms":5072}');
INSERT INTO "events" VALUES('342533065',1,2,1798560457177,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('548748154',1,1,1798560458198,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,2,1798560458217,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,3,1798560458239,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,4,1798560458257,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,5,1798560458271,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cheese","cheese","cat","cheese","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('548748154',1,6,1798560458306,'move_made','{"turn":3,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,7,1798560458327,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,8,1798560458350,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,9,1798560458364,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,10,1798560458380,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cheese","cat","cheese","cat","cat","cat","cheese","cat","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('548748154',1,11,1798560458407,'move_made','{"turn":5,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,12,1798560458430,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,13,1798560458444,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,14,1798560458456,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,15,1798560458469,'move_made','{"turn":7,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,16,1798560458483,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,17,1798560458492,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,18,1798560458502,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,19,1798560458516,'move_made','{"turn":9,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,20,1798560458531,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,21,1798560458546,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,22,1798560458564,'move_made','{"turn":11,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,23,1798560458583,'move_made','{"turn":12,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,24,1798560458598,'move_made','{"turn":12,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 6","items":["cheese","cheese","cat","cat","cat","cat","cat","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('548748154',1,25,1798560458618,'move_made','{"turn":13,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,26,1798560458635,'move_made','{"turn":14,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,27,1798560458649,'move_made','{"turn":14,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,28,1798560458665,'move_made','{"turn":15,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,29,1798560458698,'move_made','{"turn":16,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,30,1798560458711,'move_made','{"turn":16,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,31,1798560458742,'move_made','{"turn":17,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,32,1798560458782,'move_made','{"turn":18,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,33,1798560458806,'move_made','{"turn":18,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 9","items":["cheese","cheese","cat","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('548748154',1,34,1798560458843,'move_made','{"turn":19,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,35,1798560458878,'move_made','{"turn":20,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,36,1798560458896,'move_made','{"turn":20,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,37,1798560458912,'move_made','{"turn":21,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,38,1798560458928,'move_made','{"turn":22,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,39,1798560458944,'move_made','{"turn":22,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,40,1798560458959,'move_made','{"turn":23,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,41,1798560458975,'move_made','{"turn":24,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,42,1798560458988,'move_made','{"turn":24,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 12","items":["cat","cheese","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('548748154',1,43,1798560459020,'move_made','{"turn":25,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,44,1798560459058,'move_made','{"turn":26,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,45,1798560459073,'move_made','{"turn":26,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,46,1798560459093,'move_made','{"turn":27,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,47,1798560459121,'move_made','{"turn":28,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,48,1798560459134,'move_made','{"turn":28,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,49,1798560459153,'move_made','{"turn":29,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,50,1798560459178,'move_made','{"turn":30,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',1,51,1798560459191,'move_made','{"turn":30,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,1,1798560459257,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,2,1798560459296,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,3,1798560459320,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,4,1798560459344,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,5,1798560459370,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,6,1798560459397,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,7,1798560459422,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,8,1798560459438,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,9,1798560459473,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,10,1798560459504,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,11,1798560459541,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,12,1798560459579,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,13,1798560459604,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,14,1798560459638,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,15,1798560459670,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',2,16,1798560459713,'move_made','{"turn":16,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,1,1798560460091,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,2,1798560460124,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,3,1798560460178,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,4,1798560460214,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,5,1798560460229,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,6,1798560460258,'move_made','{"turn":3,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,7,1798560460276,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('548748154',3,8,1798560460293,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('458050915',1,1,1798560460416,'move_made','{"turn":1,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('458050915',1,2,1798560463423,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('458050915',1,3,1798560463426,'move_made','{"turn":3,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('458050915',1,4,1798560467925,'clock_restarted','{}');
INSERT INTO "events" VALUES('458050915',1,5,1798560467980,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('458050915',1,6,1798560467987,'clock_resumed','{}');
INSERT INTO "events" VALUES('458050915',1,7,1798560467994,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('458050915',1,8,1798560468000,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('458050915',1,9,1798560468007,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('556517916',1,1,1798560468144,'move_made','{"turn":1,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,2,1798560468149,'move_made','{"turn":1,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,3,1798560468174,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,4,1798560468177,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,5,1798560468181,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,6,1798560468228,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,7,1798560468231,'move_made','{"turn":3,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,8,1798560468235,'move_made','{"turn":3,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,9,1798560468280,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 3","items":["cheese","cat","cat","cat","cheese","cheese","cheese","cat","cheese","cat","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('556517916',1,10,1798560468284,'move_made','{"turn":4,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,11,1798560468288,'move_made','{"turn":4,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,12,1798560468334,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('556517916',1,13,1798560468345,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,14,1798560468353,'bots_hurried','{}');
INSERT INTO "events" VALUES('556517916',1,15,1798560468353,'clock_resumed','{}');
INSERT INTO "events" VALUES('556517916',1,16,1798560468357,'move_made','{"turn":5,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,17,1798560468363,'move_made','{"turn":5,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,18,1798560468367,'move_made','{"turn":6,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,19,1798560468370,'move_made','{"turn":6,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,20,1798560468372,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,21,1798560468374,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,22,1798560468377,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,23,1798560468380,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,24,1798560468382,'move_made','{"turn":9,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,25,1798560468384,'move_made','{"turn":9,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,26,1798560468386,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,27,1798560468388,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,28,1798560468390,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,29,1798560468392,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,30,1798560468394,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,31,1798560468396,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,32,1798560468401,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,33,1798560468405,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,34,1798560468407,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,35,1798560468409,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,36,1798560468412,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,37,1798560468413,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,38,1798560468416,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,39,1798560468418,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cheese","cat","cat","cheese","cat","cheese","cat","cheese","cheese","cheese","cat","cat","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('556517916',1,40,1798560468420,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,41,1798560468422,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,42,1798560468424,'move_made','{"turn":18,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,43,1798560468426,'move_made','{"turn":18,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,44,1798560468428,'move_made','{"turn":19,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,45,1798560468430,'move_made','{"turn":19,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,46,1798560468432,'move_made','{"turn":20,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,47,1798560468434,'move_made','{"turn":20,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,48,1798560468438,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,49,1798560468443,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,50,1798560468445,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,51,1798560468447,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,52,1798560468449,'move_made','{"turn":23,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,53,1798560468451,'move_made','{"turn":23,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,54,1798560468453,'move_made','{"turn":24,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,55,1798560468455,'move_made','{"turn":24,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,56,1798560468457,'move_made','{"turn":25,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,57,1798560468460,'move_made','{"turn":25,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,58,1798560468462,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,59,1798560468464,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,60,1798560468466,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,61,1798560468468,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,62,1798560468470,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,63,1798560468475,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,64,1798560468480,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,65,1798560468482,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,66,1798560468485,'move_made','{"turn":30,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('556517916',1,67,1798560468487,'move_made','{"turn":30,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('402259515',1,1,1798560468590,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('402259515',1,2,1798560468598,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('992162638',1,1,1798560468879,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,2,1798560468892,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,3,1798560468908,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,4,1798560468919,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,5,1798560468942,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,6,1798560468953,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,7,1798560468963,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,8,1798560468973,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,9,1798560468986,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,10,1798560468995,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,11,1798560469005,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('992162638',1,12,1798560469017,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,1,1798560469044,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,2,1798560469077,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,3,1798560469090,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,4,1798560469109,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,5,1798560469122,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,6,1798560469133,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,7,1798560469148,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,8,1798560469157,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,9,1798560469170,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('923921738',1,10,1798560469181,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('166817638',1,1,1798560469264,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('166817638',1,2,1798560469276,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('166817638',1,3,1798560469287,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('166817638',1,4,1798560469347,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,1,1798560469570,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,2,1798560469585,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,3,1798560469599,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,4,1798560469613,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,5,1798560469633,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,6,1798560469644,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,7,1798560469656,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,8,1798560469667,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,9,1798560469682,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,10,1798560469695,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,11,1798560469709,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('224078557',1,12,1798560469725,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804786657',1,1,1798560472810,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804786657',1,2,1798560472843,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804786657',1,3,1798560472863,'move_made','{"turn":3,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('804786657',1,4,1798560472897,'move_made','{"turn":4,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('995247757',1,1,1798560472938,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('995247757',1,2,1798560472961,'move_made','{"turn":2,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('995247757',1,3,1798560472993,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('813800544',1,1,1798560473137,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,2,1798560473157,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,3,1798560473170,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,4,1798560473183,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,5,1798560473196,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,6,1798560473215,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,7,1798560473227,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,8,1798560473238,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,9,1798560473250,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,10,1798560473264,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,11,1798560473281,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,12,1798560473293,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,13,1798560473305,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,14,1798560473317,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,15,1798560473334,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,16,1798560473346,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,17,1798560473359,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,18,1798560473377,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('813800544',1,19,1798560473390,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,1,1798560474683,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,2,1798560474687,'move_made','{"turn":2,"seat":1,"move":"place 3 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,3,1798560474699,'move_made','{"turn":3,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,4,1798560474704,'move_made','{"turn":4,"seat":1,"move":"place 3 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,5,1798560474720,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,6,1798560474725,'move_made','{"turn":6,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,7,1798560474740,'move_made','{"turn":7,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,8,1798560474746,'move_made','{"turn":8,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,9,1798560474762,'move_made','{"turn":9,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,10,1798560474775,'move_made','{"turn":10,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,11,1798560474794,'move_made','{"turn":11,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,12,1798560474799,'move_made','{"turn":12,"seat":1,"move":"reveal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,13,1798560474816,'move_made','{"turn":13,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,14,1798560474820,'move_made','{"turn":14,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,15,1798560474837,'move_made','{"turn":15,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,16,1798560474842,'move_made','{"turn":16,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,17,1798560474857,'move_made','{"turn":17,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,18,1798560474862,'move_made','{"turn":18,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,19,1798560474878,'move_made','{"turn":19,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('827825510',1,20,1798560474884,'move_made','{"turn":20,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('342533065','07ee113ec85a4826656bec7cbd9967ed',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('342533065','066ce93c517e4f9d29e617aaaff6c8a7',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('548748154','d9be3580e1f026789cf8bce0d0d8ed99',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('548748154','6e6a44fb2c71f2f4c63e4b72cada96a2',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('548748154','cd6d6731e91f2af229c9d0e493246add',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('548748154','40ef4f4f40eee9436e1ae02dc40252af',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('548748154','7ac84216d8c87e54fdc1a87d43e55c83',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null,"claim":{"number":1,"member":1,"at":1798560459927,"seniors":5,"agreed":[],"approved_by":null,"refused":true}}');
INSERT INTO "grants" VALUES('548748154','b494b31b21bcd930f003a9956160f84f',3,'active','{"member":3,"state":"active","claimed_at":1798560460016,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('458050915','3d4fb416e57e88392184fcf43e98f09e',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('458050915','c780e24b9160800a4a6c351d39c69e4a',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('604664359','6503ff49d62cadf16d12b098af6da4d0',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('604664359','33d6cb85298254c50a1c215c974c1edc',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('556517916','475bc013f6a8266803bd2e75b751924b',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('556517916','63aeebb3ac46f4db85c40773e04e84d3',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('402259515','567c7e5450e7a228a16333e0915eb68e',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('402259515','7959284cd17054448c48ba59d917ca31',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('402259515','0a70b6c9221f2d19791e2ef131af2b6a',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','c760a1b736794875fe005872e4f8a7a4',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','aebc3eaa7c588a97c04fe7ef837eb7d5',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','43eb9602293478aea2a2147786eeb739',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','18a5b4901dfa96a270db2caa841ca831',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','07efbb51788de43cae0dbbae007a0323',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','09d469ce9bf271351fe5c70df7254442',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('597343438','f5aa229fa8e0b9dc70f7acb125e85de2',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('277360257','beded5cc706b1df4a211f96a8dbd3885',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('277360257','0638dfac2b997c22732438362f7b0c8d',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('277360257','2a7a3192dd785b592a8e0b9aa2af0482',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('277360257','e7177eb5b4df21e505f5220ad134275b',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('277360257','ec52a28d5ddd8df9d69ae31a9af0a209',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('813800544','0e277e656ca536d8f560e01182d83ecc',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('813800544','39272f7f4fee79aac5edfd5f33b45c46',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('813800544','9399ee2728e91cb03c07431474ee4772',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('813800544','bffe7016c28b62ea2e0070dccaa1f95a',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('827825510','d67bb04f9094c38df4fce4637c8b7a7b',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('705813063','2f6cc64b05df425029d04b61707b8d39',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('705813063','b340af0b8ce69678fc267113a86befef',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('342533065',5,'{"code":"342533065","created_at":1798560451797,"invitation":"6b4a079062acfd02c61c41c5e21e63fa","next_member":4,"host":1,"acting_host":null,"lineups":{"342533065":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('548748154',18,'{"code":"548748154","created_at":1798560457936,"invitation":"c7400840520a324252de0f6ae418dc6d","next_member":5,"host":2,"acting_host":null,"lineups":{"548748154":[1,3,4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('458050915',5,'{"code":"458050915","created_at":1798560460334,"invitation":"1934ff551aaf372d5ec3725ebbef7c40","next_member":4,"host":1,"acting_host":null,"lineups":{"458050915":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('604664359',2,'{"code":"604664359","created_at":1798560468025,"invitation":"ba812650458a89d61c40af1a6efc369a","next_member":3,"host":1,"acting_host":null,"lineups":{"604664359":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('556517916',6,'{"code":"556517916","created_at":1798560468075,"invitation":"b02fb5d64264d2514b51c92bc923ba0b","next_member":5,"host":1,"acting_host":null,"lineups":{"556517916":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('402259515',5,'{"code":"402259515","created_at":1798560468530,"invitation":"45164f50fadfb712e31fb02228075b53","next_member":4,"host":1,"acting_host":null,"lineups":{"402259515":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('597343438',15,'{"code":"597343438","created_at":1798560468608,"invitation":"7dc4ea716901adcb85b3b37402a06f4a","next_member":8,"host":1,"acting_host":null,"lineups":{"597343438":[],"166817638":[1,2,3]},"queue":[4,5,6,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798560469194,"deals":[{"at":1798560468832,"tables":[[4,5,3,2],[6,7,1]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('277360257',14,'{"code":"277360257","created_at":1798560469376,"invitation":"e62d218b3b83d28196638e7c52184622","next_member":6,"host":1,"acting_host":null,"lineups":{"277360257":[5],"804786657":[3,1],"995247757":[2,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798560469538,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798560472897,"round":2,"running":["995247757"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798560469538,"number":1,"is_final":false},"members":[4,2,1,3],"places":[2,2,2,1],"points":[33,33,33,100]},{"round":{"night":1798560469538,"number":2,"is_final":false},"members":[3,1],"places":[1,1],"points":[50,50]}],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798560469538,"tables":[[4,2,1,3]]},{"at":1798560472743,"tables":[[3,1],[2,4]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('813800544',13,'{"code":"813800544","created_at":1798560473007,"invitation":"82f4fc113c2036c6cf320ac790a114ef","next_member":6,"host":1,"acting_host":null,"lineups":{"813800544":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('827825510',1,'{"code":"827825510","created_at":1798560474645,"invitation":"0344500a073c48d5ec350d33bce627c1","next_member":3,"host":1,"acting_host":null,"lineups":{"827825510":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":{"day":739979,"ends_at":1798576200000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('705813063',3,'{"code":"705813063","created_at":1798560476014,"invitation":"95bca01223e8426864b007dd8df395c8","next_member":3,"host":1,"acting_host":null,"lineups":{"705813063":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('813800544','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','82f4fc113c2036c6cf320ac790a114ef',1798560473648);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('9e3ddb62fb8c8eb94fb9f274a5138b39cc84468f19da880d3cb989f7f67a349f','0e277e656ca536d8f560e01182d83ecc','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd',NULL);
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
INSERT INTO "matches" VALUES('342533065',1,'342533065','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"a7e59d1b299a00adf82be9de154fb21eaf498c71c3e87c95e32b7d24df9061ec","draws":[{"label":"doubled colours","items":["yellow","blue","green","red"]},{"label":"action cards","items":["red","yellow","yellow","blue","green","blue"]},{"label":"goal cards","items":["green","blue","yellow","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798560451883,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798560457177,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null}');
INSERT INTO "matches" VALUES('548748154',1,'548748154','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"bd32865801145a2a1a099a55535fe0a98656d0d0683a68aaaaa83e3bf5315710","draws":[{"label":"mouse cards","items":["1","4","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","0","1","3"]}],"started_at":1798560458126,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798560459191,'{"game":"cheese-thief","result":{"winners":[0],"scores":[3,0,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[0],"count":4},{"kind":"trusting","seats":[1],"count":7},{"kind":"detective","seats":[0],"count":2},{"kind":"unlucky","seats":[0,1],"count":3}],"habits":[{"kind":"lies","seat":0,"times":4,"chances":7},{"kind":"believed","seat":0,"times":6,"chances":8},{"kind":"believes","seat":0,"times":5,"chances":8},{"kind":"lies","seat":1,"times":3,"chances":6},{"kind":"believed","seat":1,"times":5,"chances":7},{"kind":"believes","seat":1,"times":7,"chances":9},{"kind":"lies","seat":2,"times":1,"chances":1},{"kind":"believed","seat":2,"times":2,"chances":3},{"kind":"believes","seat":2,"times":2,"chances":3},{"kind":"lies","seat":3,"times":0,"chances":1},{"kind":"believed","seat":3,"times":2,"chances":3},{"kind":"believes","seat":3,"times":1,"chances":1}],"places":[1,2,3,4],"points":[100,67,33,0],"round":null}');
INSERT INTO "matches" VALUES('548748154',2,'548748154','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"f2404bd51340506371efb197613691183c48b9701eb64e11a6083cfb6c75541e","draws":[{"label":"doubled colours","items":["yellow","blue","red","green"]},{"label":"action cards","items":["red","green","yellow","yellow","blue","blue"]},{"label":"goal cards","items":["red","blue","yellow","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798560459232,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798560459713,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[-2,-3],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":3},{"kind":"exposed","seats":[1],"count":4}],"habits":[{"kind":"bluffs","seat":0,"times":5,"chances":7},{"kind":"caught","seat":0,"times":2,"chances":5},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":6,"chances":7},{"kind":"caught","seat":1,"times":4,"chances":6},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,2],"points":[100,0],"round":null}');
INSERT INTO "matches" VALUES('548748154',3,'548748154','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"18c16871e883c7f2c098bb26affec12375b19bcd6f240e105c6225df2387908a","draws":[{"label":"mouse cards","items":["3","1","2","4"]},{"label":"deck","items":["cheese","cheese","cheese","cat","cat","cat","cheese","cat","cat","cat","cheese","cheese","cat","cheese"]},{"label":"first informer","items":["1","3","2","0"]}],"started_at":1798560460053,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('458050915',1,'458050915','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"6e921ca3185d8d4c3295be61e47c1457a5da6a53f28259bacef5b7c7a8bd4329","draws":[{"label":"doubled colours","items":["yellow","green","blue","red"]},{"label":"action cards","items":["yellow","yellow","blue","green","green","red"]},{"label":"goal cards","items":["blue","red","yellow","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798560460405,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('556517916',1,'556517916','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"9f44f3f316d7db7bb9723b653cbfd78f01bff9428a219a5381f5c629f23705a7","draws":[{"label":"mouse cards","items":["2","3","1"]},{"label":"deck","items":["cheese","cheese","cat","cat","cat","cat","cheese","cat","cat","cat","cheese","cheese","cheese","cheese","cheese","cat"]},{"label":"first informer","items":["1","2","0"]}],"started_at":1798560468136,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798560468487,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,10,10],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null}');
INSERT INTO "matches" VALUES('402259515',1,'402259515','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"5377737c742dbaba56cad469339e5368d8dee68a1eb4225d24e1657c35d0e827","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cat","cat","cheese","cheese","cheese","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798560468581,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('923921738',1,'597343438','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"35b12d5921584edc7bcaf5c4fd8ef089a9cd17be05e9fe0b747d57b7cebd4b15","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798560468852,"restored":false,"round":null}','[{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798560469181,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[2,1,3],"points":[50,100,0],"round":null}');
INSERT INTO "matches" VALUES('992162638',1,'597343438','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"165b32f14e20f04b1fe6a950eb4f34d3d89369dd9d509bcca5138ac9bc7fcd93","draws":[{"label":"mouse cards","items":["1","3","4","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["2","1","0","3"]}],"started_at":1798560468852,"restored":false,"round":null}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null}]',1798560469017,'{"game":"cheese-thief","result":{"winners":[0],"scores":[1,0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[1,2,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[1,2,2,2],"points":[100,33,33,33],"round":null}');
INSERT INTO "matches" VALUES('166817638',1,'597343438','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"9ffe70cb261ca1ed72456aef5c34a7cf419d42eca8d649af576ea9b322ccdb63","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","0"]}],"started_at":1798560469227,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('224078557',1,'277360257','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"6b3b13b1efb8dc8cbbee204d7dbbc97c99cfaeb4b18f758a1f2f9662e03cfd48","draws":[{"label":"mouse cards","items":["4","2","1","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["3","2","1","0"]}],"started_at":1798560469538,"restored":false,"round":{"night":1798560469538,"number":1,"is_final":false}}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798560469725,'{"game":"cheese-thief","result":{"winners":[3],"scores":[0,0,0,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,2,1],"points":[33,33,33,100],"round":{"night":1798560469538,"number":1,"is_final":false}}');
INSERT INTO "matches" VALUES('804786657',1,'277360257','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"839aea942f8b3a65cb1afda0e394d6f0d889f72a487767cb504af6f51a87be94","draws":[{"label":"doubled colours","items":["green","blue","yellow","red"]},{"label":"action cards","items":["red","green","yellow","blue","green","blue"]},{"label":"goal cards","items":["green","yellow","blue","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798560472743,"restored":false,"round":{"night":1798560469538,"number":2,"is_final":false}}','[{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798560472897,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798560469538,"number":2,"is_final":false}}');
INSERT INTO "matches" VALUES('995247757',1,'277360257','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"702d220b60459f02813000b57a5be140a804de0dcadc2e6c1902ba217316172f","draws":[{"label":"doubled colours","items":["green","red","blue","yellow"]},{"label":"action cards","items":["red","green","blue","green","yellow","red"]},{"label":"goal cards","items":["red","green","yellow","blue"]},{"label":"first player","items":["0","1"]}],"started_at":1798560472743,"restored":false,"round":{"night":1798560469538,"number":2,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('813800544',1,'813800544','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"3f8ec9d045b885e023f5eb114a8decc5919588cf91efcb9c7b567d5ec7060d09","draws":[{"label":"mouse cards","items":["1","4","3","2","5"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat"]},{"label":"first informer","items":["3","4","2","1","0"]}],"started_at":1798560473113,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798560473390,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3,4],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[3,4,1,5,2],"points":[50,25,100,0,75],"round":null}');
INSERT INTO "matches" VALUES('827825510',1,'827825510','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"405c6c3e9bd36a03ea82c7d34b5ae1bca7fb47012d0db083bb4fac4a24d16455","draws":[{"label":"doubled colours","items":["red","yellow","green","blue"]},{"label":"action cards","items":["yellow","yellow","red","green","red","blue"]},{"label":"goal cards","items":["yellow","red","green","blue"]},{"label":"first player","items":["0","1"]}],"started_at":1798560474645,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798560474884,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-2,3],"resigned":null},"awards":[{"kind":"weaver","seats":[0],"count":4},{"kind":"sly","seats":[0],"count":2},{"kind":"exposed","seats":[0],"count":6}],"habits":[{"kind":"bluffs","seat":0,"times":8,"chances":10},{"kind":"caught","seat":0,"times":6,"chances":8},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":9},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":1,"chances":1}],"places":[2,1],"points":[0,100],"round":null}');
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
INSERT INTO "members" VALUES('342533065',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560477956,4,NULL);
INSERT INTO "members" VALUES('342533065',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560477961,4,NULL);
INSERT INTO "members" VALUES('342533065',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798560451861,4,NULL);
INSERT INTO "members" VALUES('548748154',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560477998,5,NULL);
INSERT INTO "members" VALUES('548748154',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560478005,5,NULL);
INSERT INTO "members" VALUES('548748154',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798560478011,5,NULL);
INSERT INTO "members" VALUES('548748154',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798560478017,5,NULL);
INSERT INTO "members" VALUES('458050915',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560467978,4,NULL);
INSERT INTO "members" VALUES('458050915',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798560460374,3,'removed');
INSERT INTO "members" VALUES('458050915',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798560460393,4,NULL);
INSERT INTO "members" VALUES('604664359',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560478090,3,NULL);
INSERT INTO "members" VALUES('604664359',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560468065,3,NULL);
INSERT INTO "members" VALUES('556517916',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560468134,5,NULL);
INSERT INTO "members" VALUES('556517916',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560468147,5,NULL);
INSERT INTO "members" VALUES('556517916',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798560468120,4,NULL);
INSERT INTO "members" VALUES('556517916',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798560468128,5,NULL);
INSERT INTO "members" VALUES('402259515',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560468580,4,NULL);
INSERT INTO "members" VALUES('402259515',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560478154,4,NULL);
INSERT INTO "members" VALUES('402259515',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798560468576,4,'left');
INSERT INTO "members" VALUES('597343438',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560468799,8,NULL);
INSERT INTO "members" VALUES('597343438',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560468811,8,NULL);
INSERT INTO "members" VALUES('597343438',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798560468815,8,NULL);
INSERT INTO "members" VALUES('597343438',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798560468819,8,NULL);
INSERT INTO "members" VALUES('597343438',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798560468822,8,NULL);
INSERT INTO "members" VALUES('597343438',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798560468825,8,NULL);
INSERT INTO "members" VALUES('597343438',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798560468788,8,NULL);
INSERT INTO "members" VALUES('277360257',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560469484,6,NULL);
INSERT INTO "members" VALUES('277360257',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560469506,6,NULL);
INSERT INTO "members" VALUES('277360257',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798560469512,6,NULL);
INSERT INTO "members" VALUES('277360257',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798560469530,6,NULL);
INSERT INTO "members" VALUES('277360257',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798560469473,6,NULL);
INSERT INTO "members" VALUES('813800544',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560473111,6,NULL);
INSERT INTO "members" VALUES('813800544',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560473151,6,NULL);
INSERT INTO "members" VALUES('813800544',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798560473165,6,'removed');
INSERT INTO "members" VALUES('813800544',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798560473178,6,'erased');
INSERT INTO "members" VALUES('813800544',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,9]]}',1798560473106,6,'left');
INSERT INTO "members" VALUES('827825510',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560474659,3,NULL);
INSERT INTO "members" VALUES('827825510',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798560474646,3,NULL);
INSERT INTO "members" VALUES('705813063',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798560476030,2,NULL);
INSERT INTO "members" VALUES('705813063',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798560476049,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798560467871,'567236e872aeccffb66ca4f77dc15b7e766eea4351d1613366841fbe72fae88d7c9b5ebd123072c638781543f9d17751886cca830517f3d756276c32490d922c411e58aadb712ab14d0b89c506d2cb4d2779a6a4ccfd0f097e1fb8d06acabdc7e6b98153584162581229c9105d76fbc0411325dbe9a44f421d8ff290c1a1604d1d6dcb320fa81a01d334f24e49561342aa77f6c917084c45e3214d8f9430d3600ea447fe50d06c3c66c7bf05ca01f5a2a522e2edc4e761677036ea251d3d3e1e0d5e68f7645190c37506a834fce8539504f08b1b8bfef79c549369ca67e53ddd0625cee2423e30e7dfa7e5564cdc18a9361e25c5bc4effaec9fbf120fb997976f185d98f8213daaf1e0ca9fcafcb4a311ace20304526e4f97ce34f77e3345b4174ca60e3d6f6da5c5fe75c1356fbc08d4e1b3527861d0a5c445491f34373849e92621e3e85bc8e8e758a609b8b5fbc7da59947e25678483fdbfde9f7a3b5e469f19c9e98e9585ea189ed508c9466b2e52c57e418a8113ba888e7b233187ac064abc26577abcb7a4b79da171e3b94ab2da9ec5db10a325d175d43b2f4bde07b95cd63494f0d74d74b737706094081e5692a0cd4fca7a30289579c4fffc4cc7acd1a6621479132025e6494c22721bc44adabff491e83c5880011701ecfc86f7bc711f7f572c099595b5a67b556cb9398d4299e9b5c0deb668de98f7a94f9ce4e9c897311ab22ddde74a8aaca58e87e68f50a092fb36f95185851199381df495e524eb4907e6621d930e52343ac6edc0b4b37349d14ff587f9f987212912e3abe4977f2fd9e35da9512ef6d405e0b710f655a9c642d3af1064bd9c12fe06bdcf8199a14948833de4807523996ee5ff4de2d244f91c5aea32a46cddc73a107c6c92d061fc933442336d8071ca5c24fccb4d56435213b7b23e72cb7111d512bbbc30f77e0c83464956b149baa672084f91a6479af2d7bd74d8111fd4d88f915ef3f1ebbc6b11a57b1ebdc786120f67345ee16a43de869fffcf2a7707b3ed4e0c5a4148360718253d2e236ff57ba4331a634914c0e793efd950f3055f7383a604ccb94d17ddd6c66b8186eace554949bd83c8635e5655a06b8a364477296161e770c7770f918d8e509469488c35ec663237a1b5e0ffb18bbb4eeb03344c5a39212e229c3a0f7a9946c099e58de0c98c13725867f26893ce34b03cfea29cc4033250df8de6a40a81762dd7ea5c9587f82a960ba5dd9e61d207810930c5208430213d6cf66377d6e3928f2ea3107ddfcb8e325bcc8ba22570425e1bcf41d8bc2a026ba04298208550c9133324ba50eba943e098adc57267e6491744600d81b4b12fe1b0a5bcf77df3ed1f64ad4b8063e011e3064b9594db8e5a6af037166bae07836cee179fa77a2c5e22818b4477516e99c0252d81fb7c61c502d7c8e476670f92ecbe50497338656e2478d48571a16ed3de89551ab1e4777eb351997fcae0f4db8323993551c99f53479473b51c5b925c0ec79793389760e1ab537e0a9fc1477fca59de89b02e78a0763ffaba5816603a600139428695a8980fc0c3d1c792036140f6750fd1c11c95d3d23388b2eb2ae8e5e73730eee8e9908a839aa5b763e5aa0ac5ba376b51a2764cdfb103c27266ac03536808cf045ea8e59216bdc706e0ce2c533f437a731d095cdff7570f69182f44f9c7426c6dd35f8d7d127be8126eab6b308edf15ac7d36d995b5533af801d38cb61c117aa1bef115a85f301a8e32bc5e82ec8af2e534cfa907f142826c9a4d0417b76fea6fd1ee661103689ec87b3fa02b70812f1d0683637d4ef9f753aff2bae26f2ac92cc33114418a5bf64997a633293ad7f38473d5492533c303ad5e41b7faf634895fba75f5cbf060f8ed60b895aef07140092e12e6774eb1f2048293bf15e9f58a6b527bf7c1b8756a91fb46f88fdebaa4dee7cbe3d2206e3be02a76442d59b0d173807dcd859527110fdc7f796cccfda68bade2e558627dfa3ec8a2ab451d0922ade2a1e595bfa9425d50afb661f8764002a0b4dc713727bbde69fd870f9b6ec32d83dc2ba4f11e7460ac0bcd0c008b03b3d32496ae38ba2c50179dd66d3cdd06b16703b45a5bceae36e26ae9b3694ddd32d0ce6ef7a43e866bb2e8c0406bdf8541e898a6f3ebadd7b1dfef9c21fdbe970c32f44e5722505593f87dc5c1e173b491174086d328cf7fb7cbe7c52f47bed42e40bb7c6d4c9f7c399e56b4f4af7f7f24ca4dd7bc817dc323a6da63f3167eea68c11cfbcaf416e0014ff0929c9d58d1c680b90dc78090ab364916e875ea37ef5402224ec0a200949c72fe4a1c954014136e5424fe1832c270a6297e8e9ac985e7be9d8e178d785a53451ac02e7c3838927c014b697b31cb2a134d2707258919a5962a4ea66cf58f59eb045a365113280cc90d70e9bdfc92c1a9821384495374a19fea87830e705b4858c181cbeb6256700422f3af7d0b60fe6a77f0c4c63de18285c339d6f87f1347b320a41ec4c6b34c338a74074b641f08c8c50191e8f34757e5eca1bdb42c2a4e17e2d95b129e73da7a762943dd76b12aa1086f321bc8efe7ccd459b2d1ed73f5e802d603b828273c91c74af6409691e13b53daffed202d81ebb0ba23f7cc01e0fee86de1ea3aa5049b14cd5c900aa0abaf200887c3389e8b81dd4482b5d19d742f2c30910969179ab648b94a51333ec34ea47f36e5f45457df011560d53a398b2d95efef542cb927b92ef35b9caecb8a9ebbcd5136770181aa34dac10e60b0814688dfe3fed3fef39468d1879e5a9d7f4b1fab9955a91c51cc7e2235314f21389d65440c4ff58af62021ceb2ff45583c6a890bf6582af0aa0b51b4c10f08d6a0da56b515db9250d235fa708beb8078eb36f0c5f24ce24fc70c4d097fb3d0380cf7f7030659930d3e3126514e8987a184b7b93274b4909c4a6071f2c5fa1fd6ee71e99a4006f8af264b4954954d118013682d8402203bde107a9e59ceb3ea2cf4b00421bfee02256590c23757bbc689d1c7cc5b00a8ccbcd8a30db0ef0d5c10138f31d7a6d83dd7de7d39571a58511948080b84fe422c4ed6ea0147d92eb8cd5d0975573a9e69d4c7da05e6a27e1aab6ee996dd8c79ce89aec44f55fa3fdc0d6f90859c689b14f56fd76baf357e116a3f9c8544ed359fb8a14b04a83af1bb9a990aa21eb677300825786d6b4b02204d146c768a6cccba808f6c64aa1ca44564493382b1d1143157925bd3dd6d7cd55a74eeaaed8e0f7e829b6ec47dbc49ac28075cba968ca9541780b16e5248b51d97bbaf2ce9d39a31bf8195eb9e54b023a76802afdafbea9b9d0dc6f74a4902166eb3aec6439e2ecd9a691938883292258bca5905bb600d96026562cfae1c0b0797e7f82c84018d463e008657c21f49b2861cf2c5ef4a0cdceecb48acfc2afc54523f35b3ba5d8e648d1fa4eea3ccf63ebf856fb9f865557bde7d4952dbc18393a8be833760efe741cb13bf4cd4e010dc43e6bc7fc9605f866127cc191fc70467a03e0eca7a6c13bd35cb761ff4048b65a5335b3b4ef71e0ca80d5bbdeecccc3ab85020a0d945a0aeb203eaa9c344e6f8b43afdd22672f563c8ea1a717c91bf86934c9f4b8aff8e795e22dffa5772d00edecf4c0b503f44ae223451858a71d4d5ad0feb801fac79b01a42bd5abda78a14d2f2cc5cbe2ba66ce58bbec7eb9553309f93c68dbb00df2d02e89d86a3c2e48cc4e7a8f57dc6d6398a90eb166fe64ec957cda61acd4e800fe52230a93188faf31289e0bd91b6e3a9ad08d37e8dd274197aea6e94c02acbb9155cf38a04e2ff0ce0f2e222d022ba53c148b36d2067649378e8b7a3a0b312cb1aee1616cf68a91f841f519f7d94d60b8d869eae7e84b605027d4e8b79819fd0c3f99b4d63fabd840d6819740a9d4c0fe436acc9c6e3b8d1e514a0e16b16eab6941ab797e2e209fb85f72acace9127a0f4e49c0af3276bc0fa152793a53110ba1e8b23dd5cc4112ee0289eb818a6a851a968bce9bf820e00ab1a763a13609fc578d6fb43028df613fc26325f11aa7385953a73f084e29b503e1db22a8f45ff456a9ff05796996e5552a9ea761c6fece225288f5e24e7dc4b7ec45a8876ca73ff8c24ef9891367cc96d1e65a4fea220b5b383fd6d5404a121250c8c9f2b0d35a8c8ebd09e82ec59bd7d803909efeef768c603274c8717f4f58ff6b17b14d2a1ecdf0c7494ebfb27a4a0ef33d904e02e7f1a287c3de48a7bd0dc1692f7d6cb3f51b62ffb335df85d71628e3fef063a73eb7464e15466fb4074dd88f50ce5c685755bcc19d01bddcc4070dc821c72129eb43264a1d0c935527764f14bf991052e9c96f91062506c537e0247b1f2856a02b79f3622986bc8a196d22adeaad4f2f862d61a4c93aca227218792b8a15e2dec46e9a4f8038e3f3edd0a79fbc36e6b597fe3f1f87044eef019a1a8306a9fbca1f89403d0fd9e3db2cf9fe3be830c687f1dca22c9f03259bedc17ca0e28c2eeb00ac65a8f3a78a8beeb8540657476f3a3c0bad886747a65ed753f3bc75306c1cc475ec478ed62396ca4a1981465749c864c3848455d23e5e2e1744c66f55f867759269262421a828a0dc9067f0a99121312d1da3e9262e02878a289e4b8782bd4aeee57d999f666778fc7d8db889e8735d510428aaac177c8f54762934305f265c0fb9c7585484e42ff841d17320ac0c3ddabc435038d2d2f9ccef524eb182a200af4aff7d4e540759e369dc315de1360d7f5c55f44bc3e2310af78a259c9899d80b1e93834727a173ebbb8a33f72a67bbd6702d8e42b0cba30cd9aba31574d0f2faef1af044134a6e884b00b841811f65ef8a027cd27f925b3c40d2097466a3cadcfe59e9bbfed3812dca5bce20de058dbd6f7331c84b28560e340f9b26551e7e739cca368874644b1b5ff5d22e615b8fe63cb67c8a9dd6f1b2154f91c58b654c8062bdc9dd1da6c19840f9cf22c3c66979e984e85aae3784e2b3eaad069525294fefa92576722f71784514579143cb02cf8a772448206d7eebe3bf88b5dc916ecce5044214f9ef5d07f68b8cacaa7d12b0ae6919152e9f2b769af06c9c16d435974480e06b90f02a2746ffdb934969aec54d3ec20a152d8f172a100ca0e8bac2cd2b4a392f792f4146730f4803ab15cfd943d372cb0fea2193818ff43923849a7d49ba3579ee1852da53b381bb3258e42928b8bfdc93cb06d80540bfadaf52d339c2da14295ac3fdf24270601fd756992cfa8ee4468f8a2f568753b5e59d0aca11385493b48dccfed860ff060a64da74a54c673ecaa923d8175942ad82504c922433b5cdcfe4ecc39516dc19c81d3916c82dd76a81709350b2242bbb0549221e5e8eeb4f9649168c78f19442045b629aaded7753cc766b73c33d242b31b6e2bd0f99b45ddd77f0361bc62962767f82e3e175066fadc85e773ce6203167cdda6c87984e6a7d6fa8241d4eed7959f62377e6b3705a7a45b9bded15aa0e5d21258d50cef6a09dc812ebf4fd88af7b5c1f7452c57d49f72854bb9ed039d4d0a1bcdf21d890198c732be3a991d33455a025decd072b8aa14c974f66dfb0d0d03e8bc1e2b3d24733ba1ac08b96013522e90d8de45fd649106b227b868467a6ff57d633209e83fdfa97e16da9e5a0fd3e31284c7a333511246ab924185802bbcba75d04a14f9717eb61768dde5febaedd2b9dec5e970b7ff1323c7447807a0addf634e2c85e8b2b27a886a96248cdb1e8193a0fb37c39b5bb0b508028097119cfb3dd86f20596921bb0ffbb4fbbec0a34be02c0d0d9b587ec83ebf6e25e1d4c8d1c4ca3d0524b46d87c69f9c70429a1a5fed3ee87cafb020efe3db6c614a7960def5279392dc72abd057b8673dfe311bbc52925bd515d4a058fd4ac437b38bdf0cd7c043c3fdaf88dd54b84dc549c9ba5ebe5bcee8b0359a5665a57874caeff4655eb1dc9b0459299beb0fffe2aa9532691b045a97e30e25627d1fe5ec48b1f230620248e59e64c70226e84607e2cb1163c10940ef8b4cdb69b76e76f5873cb1c54e639cfdd602c1de81a2331966de63b78bfac9d1edbd8022ac5485bd9994954eff14e6e8852e61ea1efd74d7a3c370afdc2afebfffe877e0a9840cd9885720e295672cdf52b76bcc02e7d7c9ae8d58902fb849b95fc7a8d2a7781b9df0112bfe6a38154a88d2ead2e2e088de243c2efe100b9fd24c38c56c759bd1beff4c20360f0568ed0ca1260aa945759f8fb72911df6dd1ce3a61e7eed8fe5333beac9c69f6718f65629e98837c29cbf810503522328ca09fb21eb546f181edb407276332bacdaf4762b0cafab1cc87b6e7e6df5a811c32911a7d593011bc69362cf831e4afffa62bd7d5e9d65f69e67f62933317a93fa7a999c4c9d564d1fcce01f0e18f7ae49ece0af31a6ae361c401f988da1a624d53298af327c7f3e32fd3ca2fc3ee885100b3827780791690b7580e1759cf38067290d1785a73ed93276e3d6c3a2d8f826c4e4db1da67bc30cccbfaa14cb2153b8fd80f1873323bba92e53375540b76c29557ba468868816d2ab2a86f785254fa8c84ab116ad32140f841dfb62eaf72c554b915c3bbff09f416771a36f17e1ef26dba088ec1f409eab045a6534850c19050eddd29baaca3c25753d8313cdfa1d7661c6bc69145625f14c4e3964e4dfe2d4dc5f1542953336b10a5c63b59fbf4f787cc67816dc528e6e081539de4c864a7634a8e71a94b40fc12ec51b04a8fda0971727a9ee09a34c7b1c22bc9fe2951a08e6c0cecd696c8698baf37591afdedd968e2e9bf07922828015232292e8e4494e176da944154556870b960ce3b1ee80d12129afffe77f32069d3d476b8f137b1fd0cad4eb6bc8bb85d4c30ee78851277a21012dd1ddf4aeaa2c6b86c8d1da224446222ff636e8469105eb2fcf73561b56cc2ee8b6941b93d8496e80ee45ccb82cff4932b40cacaf917a2f0c94c2f8f9c316c6780a57b986c1e5525e7006976fcc79b01d9c9a8f980ebe9be6325e8ef80b899014229b45f9219feb8fad0911d7334b3490f4c34273b75e299c6d87a478ca102debc282c794b74d1f124024b173a0295df0c08c2e1cbbff53a5a06b377f8255844e867b6d1afa111b2ff50e1f9063e5a14c04c5d06fa9799e7687d1a0d649df556510c776d9b913c3c5afb964b9e45df4305eb8c5dcd6df205099e51d889bc48f85c3a570c4ed3446e87e6b33f422b74074e900e85089b816618ff88ea26804933dd7f8543c81360d870a0feb11985dab977b91db40550487908a211da4da5f0eb0a2490588e9800ab699c2fa5f52bf7bf0fa18b478d4941275007a33932961f73c6bc61675b125891fb1755a56651b1b144029742b3be8368e6b541146b4631443f8966ac861db1e954f4d94bd2a76245f3005c865711e071d3dd7afdede31429f292be3ea3fb5916b3ca3df6be81ada7c5dba9bafe48a4d1ccf839e844d923811950fec36aa74c2028a3bd6715e45163495effaf8f3cfaf3f2822343d4455ee4c72d39496b80fa0977214c6a2978f2f4ecbae0367a9339b95ecdeacc5056892dbb96e2833bfb50a3c2db115ae6d61a8536789f795eb4a0d091efda8b45454caebb78a1d8cae661d97b764c89b298fe009401ad6bfbf7f735c453434218e4065795047985a60d679e1f8225bcda3142aae68a418e7b440e5200a8a2d98fed985ecf90a2e09e36f47bc537d598569fb6b42556062d3604492c079af06b03d6feb30c3242c387299cdd4473c97e6e12227efb8c73cfc303a716394c0ed8a03a64a393e96a8d8801c7f4fed567e966d061de216cbbf619f240299914991c380f4c5ea3a5045f2c455068b3700bdba81b6c9c2b76c19a2bd1906e9fcc34431925c088f872aa95d6f1eaa410e1903844b046a3b4ac112060bbe55ded7c4e0da3ecacdcd88ad69d92b73189afef565385a79aa42b90686632f22b5de3b2884fca812c93a786df79925e95ead9409622e07b81867d64050c04f4611826ccbec2462e85d9429c9a1bc419b92cd08d2dd6553f3edd0291d4347e814a4991fa8eccabbb38da3b142618690bce4b16034bdcf48b5a35b4a53f6feddf69dcbb42f86e42459d4ac9fd3a78c3bbbf4fabe7eed13fdde2702ecb59b90267a58d40e150ddb28d92c0483d64ebc5fb95785802638b4decc408345faac937d81f0b8dc528c5d1cf702ce59fa1045f0c0474b392735085c924d5b328420919e352cc2d4561ce4b88e0651c8bc54a1139719b77fd4a0fff0b1e86f09e612ceaf3b041bcec81a217f579b0b55e1409b14931935222f8a04f2f9c41f2569b450fc0861f2e2b60a9cccc66b1f72b367034e5cfe3e3bfe8c003ad1f9f5544f3eb426e455a3bfc12a9a7a96c343173be88620f63c0f010b7f08d618ea29bd42b15961042b0f154f64d6ad1bdeba528a8489ea9c651e0fe273bb64729bf1a0acbffa16ffc0b8f2faa3e9c0fdc6567e86dc6414921b555f3067a09d4c7450b3103b01b06b0f15ec6e07752c9c9c65e8220b75aa13915e62d09491334d910fee192cf220b467c3a3a61c41215a988f46903af9028c26a8d5014598e0e92debf3620aaed394cf4cb5b704329d33b7a6b8371ad2640a84e9f7e922a56cd82bf8b15de584c4176f7481ce5b44778270a8cd430e76674ccb278f00cb5215da3951d05d667a418b2368d04c30246aad07e39c78b914c694940409e1a02e58199f7ece81097d76223b91aad75da318474c7d5bafe018c75204902197fb22c62d861d93ba91ea74f1dac40358cdd691333f91d3b03a64a1cd25e8fddcfcab6de804b2c772ef901fa76f83ba513fcda3415fbccab29dd5b011bd0e7fcf5ca32b2c545bb1712659bbaf1b4743f2ce57db292584f3f8f4410c7a5df031a01a7877b0b6859d80169258e2688251a4d8240d5a32b95af84e0c6f07cad5b2a040718fb1757adfc1311b55f3d22f4d2e4d199784bd7d6a1ec70c6044539bd1cde15d889ea7982cebf42398b677a78963a02785c0f6fb9baa21894053ee5591533b902305f208c4668d31b06bd72ab4290c870966f52df0cb675d90ea578d335f4dcc8b0549797a2ed4137399f533b6edeaf353bc044df33708c02035efc8983ea525f4b3af04db310018c9b5e4ad249df00ef0fdf34fb4d3da27d7f19a4c3445db910d30fcbd16101bd47565aa43ac4499e1606940375fc6ec455a1e827476023c8a9a2bd7b690b33bf77e04a29eb8c1b6aba567eb51b6400c2e0ffbf8c08b3bbd12e48ca2516629cb3ecf1f4616035b39b397018695565bf3e08f296f3d32ea7e3d9edafa85997218af8f51a8d9deb59698168db5ca8f71b72aad94923b7d71e6de4b2e25b25655ef5ef9bc9198729f4b30139a02d97c4921d59e8d56e01f7922ecee78bfd25eaed3405e5d93842856d3a15226bf9c1dcddec9b2efa11aae4bb959fe6d0dbda67d8b42443e93e1bddbd687f2e35c76397a55dc930a447439de05c60a79f7b21825e442d8f9f314bf82f79775ae76e41ce753e8e5d7af51872c700d953b662c4bb2e1e5e58d09ecf921391a0f8e9bf1c4bab1be33f0590e70b9b728768a9154da740a2b5e43d86b2307c15de3e748d706eceea98766042fe2f224512d1006cc924f21007ecab8711e1f1fb41f00c70a5d9731b4276ca7df8a211a84dfa45a43957c118445827ff5f05415c9aad1995ddd79d4bf122ead6ee88fadc7a9ebeadd02cdc1b38faaeedf8402e7cbf38c5271f16c71d6f02538347c302a855d36ce7a480b26e59ec7d7fcf2cc344d67595ad7110240cfb531e98ebebdcb99137c8332454463ef4f507cf15445d1d5b14694ad76f79e36b353a50ce02f82cc3026fce129d99c4717c826074d714eb65c189febca06491c95537ba7230cdbc9a708be5bc8f7469e95afb9558a6a0ed559db21321161d97b39e9bfadf761a92bf9f8a8a59eed50da739c0bf51661d3f4079f7a20ce1f9103ce115bb8c56a95718bb5b2f48f499774529dbd883f48a9782f418cd56451cdb9b7b8f4b1b85624604e8f3ff2b1d74d83d71ddf30d3dc8559e0aed37da6bc0c1a9c67aa19469d6f2e4292ac395bc9af7a2ce5ec19b7b3b1e759adec1d82fb9e8079c7d5ad335fb92344a66d02bdff5bf64628cd545f9d202c71407f398711c48ab39cef9cbef26db2702a870b0514e4f65f54f082fb96e3d416deae06106d8424a0d8d98802b67f9d362285dc000f19102e9cb8bec37929c7a9119199a484293e615afc3f075ec6355262dbe0dd825f5e6cd94258a40399e1d8be58600ef38299b219142041a0f599fd0e41ede46d4c44522660497045823822e752ed09206068251a63b9948c93569e4644f93f57e896803d08b9ae62bae310c7bd6216b266c2c23420aad9e13680c9a56390531826f85e48a438aa826516a55954658719f63bc181f4712c70d7ca20ced67452037209f405ea0f4531341ffa06eb42c21fbdc05951646508c8bea8ca000dc097970d663cc3e7b62d134467ad85c5cb6149cc221482fbc17ebc70337225cbaaf2c911e4988920be92750374ad15a87791845f9f873ab8deb9e4500e69c3e6847768349dff926b51fadc01912ad32321145f5defbbbfe70e9030518bfbab34c6f709a9889bb329478f121e798f4457e3d2d5150f17c332af89b946a2910e5606177d9cf36974f7a3c2667c0bb7c62e4faba255a3dccb22909efb0efba4b4c4d591d17ac37f4d707e4f18733d83bfc9865be370a82af2011610ab7ec917195c67097deaa695a90c74460a2513b77594f991a6c74edc7924c0099f87e944182d4aa0d1746bf494fb53312b38fa19a19f3a51028b0f35803da723e84e4e2f2df85ac576af91406ab36bfa1c9736edccc0b904e79e1a7eafd95531f8cffd3df850f0d03235f7c4cf3ed6bfdbb7711a40231ff64eeeda133540dce1c3c52af5a414191bcd144c953d4351c9e67e21f7c800fa1d3f21665afd73aebf45b9005917d89e5faa7fd6aa9a43fc56441f7e950f3e32b12f9f172a5f2b3f4425c4c3889ecde2f50fb561a1508834f5aaf5c5dd571fb80f57b66cd043ca70b363e18f4adf8624cf19969ff5693b039aa93d02fbdcfd3462cf060eaeb64f3c07ff6efefdf40f581fa937d8e060af45c7efc233913f4fb753a2ff6cbb7bb885eb5671176fce45fe121316b58648dab98cdc8ffafefc80c22b6499dd335aabfd00c150fa51c5213ed2ce4b68595b93fc49000f5505007989a4cf7227b9c3b36b6db08b5ac34db972c3ed162f9db42c8d509c27884168017b4c8f0b106b0629288e769d1c001edf55fc8bba2f87af56beae9ba1a55e58470f17f2f43aab74e318bf496336a0d3113e2faf03c8f7e28c32b5038bd1cecccd3f73956d125f0aabbeaeb895da2ac7c9de016a01e830ab8b1fec442548f0cbf36842004f0c284b84fd7907cbe33a4c9fa982a9aa8014f8437beb8947168a2ec3fb50d2ea6760e8caa44687c4ca141c43e81e9dcf40011d5d0442317725340676012a977e647fc9c00d1feb5e400eb871a3b45554ff2003e270154b6c03d7459b731169ef444149107cdee2494a9d4d2e65cd311212b60ef9dcc04ddf1165700f83ecd4c12d31e72342870fcee7ed57c954078316fcfcccb9d1aea101cd59a5a3e359e310ddbc42fbb0c981a8ecc0473cb26d6be6fd9d953a4711bca8156dd4cf3cc6ae872a41950072640eeeb1a46eb9701b8b48ba9562d6ac9c375e0cca35cf5e4388ac26d3aabeeb5112d6accc9098a9f2e2a5af002713115c572ce0ea0de377ae9ac0f18ea860b0c10ffd520156fca59eed77e337a8e4cb20aa4e3fdf646229433837da0267903d63e812b623a186191bc73dc0de59864beabc0e7a896a30bd8fd427f1f2153d0f48e56c1d406e4ecbfa91472ed47e84d5bd815044e6415ac7dd2db25f1ecae835b5aa08cb61d36607afa0ccddb5f958bc28dd06b1715a2a04fda1d0c8da81fa5774cc120b3a22dadc6aba5b41f7c4ef4ed9e8dc322b8d89eb860d229c94c6536ab875afa3bad81feaf9414f99c297d3fa64e1705bf6e7d9083925cb58c3f0fe5dafc561edb2e5cd6aea2db43933c12ce501449348596e93f543460beb756a2d7a9d4d0ac72faa5f68f93299ff0c9840aa666dbdef20a26d265339795320e0034608f40f0d1ec990275c11fc779a5b9b19e01768496f0dd5c4eb62ed2a1d5a4830307b337e1f3503e4399d866ea0d0ae68050c4fafe6ee1948f53bc025e55dc18cfb71dd76db10d9ee18f251dff45179728a11fdd037dfc1838d020fadbf3d7a6e8df97e2d472fe9fe03fd990806eb67c72fb5741bb559e590de176da2bb1c82a8799d8eae4d88a279efcfecca2399f0b8bc951b8f86b85d5eb972ab2eb6cd9dc049606aec6718f12de0e340c0a9b787b99b5e8b602f5d529646c10454e43e532c4a31472e02042571e1d539c136495503e3575b5e48054f4218834198995b0a1a2cb62437a765708afd88213e55fa504545612533b24cd5d8ff12a075b5bed4ce99a2eec72cb37f9729cd7729a4dbf06fd5a02dd67e33f2a2ec8a3019db0daccddd2e7c60f43633aaba862e80824d2f1a9920a397391498e0c9613f195ad334db6263d3e919c8d16352c6c235dcab979b17cb72f26278c7a9905bb22843fea5eb0db925d63b14ab2884feea6306b8b0b8399b30a3048721a78d279c8d0231ff76149463f04a6887ae9b977eab18c28472a356da1ec381a8b10f96237de9eec4fbb0c090a983d53e4a129b92611a9f55ce06f3e27a7f1e2da111f6be97fd042ddf722465e12ab84f7f86a228e14b88e6c5e2e50ceb3c0303639efa6190816cbc3c6cc4a53a8534e5e73102d9fa5d646f491378896daf5b43b10a79cd72445552b6297df74217578814f3df4f1d2d03b5447395569c08b9d88f65bd55fa083dfc3d8c64a348e2568660b2c06b81ddb429a3c61753b22ab98c020d98834f10af67a3ab2f03685db483b717b6dee85d4148ae907b9b36f782abf7a201742d38bf56954b593d238c236b005cc3ac8e37ab633efd064afd17c20a9f8ee791fe0be97ff98fedfd97b161f9af9e7d4e24cc058001c0d26a700ab43e20ac0b3930c62f9253637ef4e085cfc4b339dd800933511a32b705d20d50040fedc5d2f78523ee461e880dbe2b76c4c648bb7348736ef0a43bf946658bb6fe60684980253ffccffbae5c41ee1578a089d3cb73e4b58b19e885384361d082da1b8e5add5965eb0f2094e3bb6b759b5d6120ffc42370a71087cb88796aede53748a42bd0c813dc0e7eab07663c55eed5f6fee2df565cf2076cba361946d6436ea2c94e6ae84cd684d6484fc8f3671451c9933e4ae123c8b77ef0e856cf2fad060b88747323ae97226297b96cd0580a6a56a6aab5ac55aebdb4eb0e7fd8218a9246775868d9e2441276ce0bd29bd98b4f4442a201d56cbfe2d8e1370e23d55d8d8ee72d40d4a5aebba68b0b261bb5ce54732e29451dba7b0ac746dcaa80f4e9792e93a8d5c62ab7cfb8879b24cdd7f8f0b57d1a3732fff43149806e1e3886178856fc052ab6728b02f9f6c7ac171c6a8be2fc2851c46ef1e5dee8c8dd1f9a407155b17617957376f0c3b33b0c0b62214a3e6a737c6c8df932de9f917d6c24328262f6fdcf4b7a504cb47836d86dfb9a9d9a38f5486c607ef46488c70963b1aed4ec7df38a39887af27ebab8a2e799b13acb7bf8ea6249af571655f3c90ba4a135363791c98342957c2e1497def073d3fc23f7517fea379c6be06af5a4471fcfa118c5cde5c2eec8a8c3c3408a949a27c9a0d76af3961ea79e063a5bae76a21a1488c00958562d15a362d3d403ad5e736d8c9d6e0a5565cc501087d65b3f65a138d9c5e08502a53bc67ce7d2f19fba492f9bf7a9de0191e3761bd73f736ea2cf0dc41c4d3fd2ec40b58dc899af3d5ad52e869209836812c95eb747c8a15d69b3aa35e628048fc23696d4988b1bdabf14655a99b97773db6415f5ab3110945c0cf6a33f139f464accffeed2130b76374286a583f7d7939824ea94d6fd2fd434ccf3a9b8a21d2b70d41251401fe1f22a0dfe93c19e6a68e1699e4255448a406c9c2c4e6c4f00f1db02a6c99e8b3ec06aac36d4eb130d520f1b4046bcf4d9993cbda876bd8087ae38420b35207162a796abefba80469035b6dd026e42482f5a8740c677790557dbe919d7e00fd01f23c4d80d20c405ff2eaae5372fdf27c6b4dde660018ead758d8c88b23a4ef07272b000a97f1f35b860e3cbc4ce26c69e9827833ff42428f137d6b9655acc505305569107f30fa71965232da142f402d2f5e46484ed75c5f444fa0b8316426aa73beeb5ae41953e6eaf88ac1e54a91b8c0a98552791be226c1dbe95703d5bb3a503b29bd5bbbac7c49ba415dee1a27561828b5d99b48f753ecb2848ac94195d5ab06583c77cb65f1a9a593c769b0e5ffd63dde48b8d5cf00cd6072f7aad73f5e33d54990886377cce5a93cabef249a852a034753a612a305766ba2281df267f301de1c28ec35bc7477ec2086d39402addee5a0c097ca2b329ee05c4c91df1f16ba6df373f3c847aff5412a96934b99c060532f925e17cde65fa5814b3bdd7aeb60b017a63c920bd43aef0bdb8393e9272693c13492d6de87dffcbbfdcf0a802ec4ad55e5d9ce10e785de1ff509c031079aa254fefa747f108099d6ad58dbff9299153d40663807aae1e125e2beba4b058f27e795d0788d8dd87bc0fb6d944c6b02d56a71c26f8a18f21bbfbd283bf4d8185007a90d2b4860bf81e91b12bd03f048403996a74fa91d04aec7cf7aeca704aff60130b0f667a108e31ac5a0c93b22be9bbdb4274c5f5296fc6e14e1d4aac036c6f1937ddbd094f7d4a4d479b6f85d23254a6c9c02e4e94274a9caa435bf268f85d11b4853642a9f0c846bf92cab09c0953e8311a575890e1336f44560b2988240b8e9f28a8d92d0f80c775f52241728d7e0c8c8e68dcd74e83fc16d0523ce660fe0ff5a34eebb1589cc6588d28cccf117be7fd834194434310a8ff0f3b7c57685403ac2812e8a963acd718b4df59e972b190fdf01fb4dd09832c436a18224d8b43c1ec4763253af5a697443bcc65fda3ebcc1e9e28061aef6a7f531a9f3953c0153a2a81b144a000d74919c82434e2fedb97e108b9c80da184164bad22892659e569f04083cc978f58101ea75081f4a68e8b5fd3025873ca8acb66c048bd04999e94745b5a5e45fa3f154dc72a43caa131c252346e2a52edf8f8bb43a885a1bee4aece0bc456134c93c300b39ad0b3005c544d9e45f19bdd0e3b4a41dc57ee629e3c37c69713016c48b7e13f347388abef9e1c6ce1f125ddd5ae7dee6badde4743ede779edf43ab76cdfc634905d799e3200c2bafc53b4c7f45690423ed7198b4f844f499964217407eabf18006b8c19e25424ade7f05d09c10a0478662b0f9a78a7289f8cfd31aab5fd98ef2aa3368c516087e86572b4bdba2501ab373316df98a032b1e82b853c473cacf3e3b2df33674ad0779f1b64de1ede1006a36d730b90ff0d5ab80e2d78dc9eff0d1c852ec2643cfef7c43edd437a51d605fc5c828f75bf7afb5fcb3293503236b5c489f10df8014ae37ca5066f65577bb9305b50f4007774fa4dfbf5ae74e9e9cc05f3e35cb2af06052875c6a466b5570170ec459854f6f3f8c7746d557579be9346332c35029c76064c05c122d4c250f0381d07d1584a671b2a24b44269bbce893661cf838135fbac96626094577dc6f3f2232a098934038b618954347b8714bcff558f8ba2d5d7eb7a4ea13d1972ef2938a21ff9f485f040e5909de9cbfdd2077918638f5a77f25d745eecda12206c50d701e8e2252ce43da9bf50f580c390f0b61a778764179a4fb59008deaf2326b36ca3d9ae6e6a32732dc02361a843ed494396c246250256814096f2ddd19f0ddd97b4b4f27511d0e461bbe43bbb82fd2f489234c69ef1568e7a04ed003847665de30ec56d8a7ddbe5230d1a83d709b5bedf67516858eaa6cfa651deb1ce3673a41f41b869c434ecb2890f6e01cff786521defb5fad8e6f478dfac17a1082d9f3995b9fd1b59ca2392204f131cf819153ec568ce2ce848543c8dd8233774c3854d0980ff828dcb34fdbe5630f946f456e18a5b2c315966f0493b77027beaec747ad590c52b307917159102c63beebafded691f40c53912c1e78f8d304501cdb603a7e619d081c6183316de0a1ed8df2dfc232a2cdd79281dfdf3402e4e2d8a119b0c086ff4e400938904e9de70cf9344398b4d8ea14cca2cad08f549283e4253dea0168579f8d02666554b1cdf6af7d74acbf695dd072bdc95c7c629521870ee052a260be8390d7736de7c36b4b13e97c476cdc589916d077660bf3ac41e7dd4039198580ad9f92adb6e25dd326996ad971703fab3cbb235a84e39d0190ed5778b6529187f7458b8fee62ba2391e21ac2692033a80e6c4630d49e6050867c671671b0b6d9671908d6590b7a2e785ea5186613f2c16e5abf67377df5c17dd1e088cf66fe57d2c0d4fcc1247754a1bf2af9bf789f5a04592374b26b680a9198bafeb2f87189d3b0d7b865683ed47f29c7236a9170909b61ebbb91e06871334a5af9d8f13fab2a104886078dccfd787f28ecd5c06b2e2df2cb5358cd54d11598ed3f1237a4e49ad9c1d967e0fdec1f9a838b6d2a8a50fe31ded527ff1598a5db8c1e11c491a21a64937fba9977434b59fd21aa0c78c3d0db934fad25694a373e26a0e7e9575a510b1a5cd1773e6689de811c318011e14d5b2539b317c8f7c8f0d0d8e974298bf562cbdfdfdf02f7850476cb0e2097e115b1c2f24674ba795e0660e8d33c2061e29b8e18c0c297efc017db88d731faaf0ff7a979a6b9d0bdc1e6b5fc39c91346d8f04688acd41730bdbe3606383ff06900095522326117d7146f8808541f202fba7c0bf15d2006580329cc6712bbe0b3ee6fd8e9c5f056792803faa3a16e76ca89a7145a80fd01b87c3ac10a28369fb88f07299c0486c05f769ce37e05d04d249574a293d625daf61a2564218f406fc02e91811bbb71332196ae281d9f3544bd95eb00305dadf45a7881206a0477b0eee069ed13a576f52956afa78e06d27fe6a2c4604e9a5c376822cc7e12361019b25eebffa023c9c9995f87ffb945ff8c6d9f822e578fbfcb66bde121f88efd6b3d18dd3519b5749ea6f6fe6f1421d7d0c2658a606f092886ee7068eb6dd685021eb05488a21a354e61889af10e5440f7f6af286d02c29dbbe74cb95341fa9474935fec8493d16deaee3bb432647350d5a0a4268deb1671f040ba2a40c8f546e38d4176cfe32c237e0848e91a4c660829bef57e4f549f36ca1ffaf3816a9a2b37fcc2614e146386a2b6a8d93bc69f37d135151ce50949fa3f72af21578b4006fbaadc8f58c66ba1a266e60d2b0ec37be31c4c9fee1a1d8d2509a9b133e8ea0783ef5ea3b58b8908d5945b9e8b733aaa6278ace16a1de4436df4e97279965c236e69b37ce9fda0455b707a498f5f6d4ba52951d1cc5a862197b7bd9925c86c5753cd916d50f565d57f7980cf09fea1eea0c9d7a0a0242951d193dfdc069f9844b100afc1cec78ef25db72c22cace891db218cfe6cc56f7129657c5eb1bfb91a01103322d928522c55946bf5da455ae3f3101e69fb27ade2b6a4040fd755a15b38be08b2b937a61c848ef76741d0f8dcc09afe836513c70395523536504217898d4afecde9edffe6b992640ea6c1093855ec766b9d4fc31fab9d0f53a84598652e7136ba89100b65e4ad3135a8c815e08249d852bfc01f8dc9795f1cf769195dad3fd04cc30b23a67624adcc69c95e7ddb279bee7f4601c5ca381c1df6874607c417f3dea434932161c6c4f973aa3f4103ac1d1ecf5e3e6ff1dc11ff6be840e3e0347005db9e6cf0187c16dbe02c9625f2eecd5d16c46adb8f84f95047c0ab224bbfeb2df115590f502f5371f5c666709411360db2f477a1db2aaa4579c2ebb579e2e4ad457ba3d56719f32aa3a091058645269d7ebcd8f17e15e1769c66ad697fbec7fe2cd4c5f97bec1fb0b5dad188f0f4198b99613938509939af812034d5efdb70d19b724a4b6dad8ebfcb85e0b68aa6144a9e70e887d4e2a9062384575cf291d19b5e015354b0d3a544697ea02accfafcf4c3975042bd8bb4ecb7956acbc6da34abc2c31c7ac92d19c88934a6379b17f6094d02b0be717a4dd74c530ab6c0f88dd4840b7839908e091922cb275d1c4a52a91e1d6c730be1c0d7eb89d68f1ad360527aa79646a5dc703ea63f35d8858fabbfd6d056524f7a9cc1327b5d3e8d54bd1e3bcc343f46e407428e82b4f496a5fd2c8b23b7beaa555c59ffcc8f0ea3d5de1e13d7866184130a2b018525e63fa33a53c3964bf8b3c1ecdfac3b0e7cd691a872c6e807ab9ec2d7bfcfbcd07f639f0e16586c0350fbdf4cc8929d30a81ef93a585d508a872a6fce83b61bc9b717b2392a642b088e026d8b832297fc804ac3ddefb22d0e4eccb6913aeeb0f770fbce360630591cba4a9b39cd462ecd8927cfbf28c1a621574eeafc6bd5a5020a0383b9611aae8fa117f60831776e66b30a2930fad2da139b4fa379141d15604d271c7d3ef85d7f3b74af62f2186eda6a91b2c4b744e9b286f3a155fc76d29d22c8a537a8755827f57e855e74b8ef6d606cc1a4dab3e51b984c4eaefc450b41961205ac41e236adce1637365210ac2018e400f3ca5c0471fcb56e408eedb1a7a625981b568d2085595c6845ea206ef1c7406ec4d29e634718f47d89f19848b9621b431948ef727843813a92ac30483e268d08edc5a29312602dc4d7d6e786a4f29abe0b689556954f69cb359868f2edcca84659f8360d1ed5f179fbb967441b49ea9c246ddee8ae45adae6007329e19f8cd9826b10046d6433198998f9d3f9ee769fccbc984ba554193e144a7661d449b20a9c6a3f1e73079ff9e1fda0ff6498562a6c647fa1bdf8792a76afdd48df15ff5003c7df373b0fe8602aefb0a9769d933206f10ee6130751b7523419096bfe48e877cc84432b0b0715e3d3ca7d6c5186245751e1f28fb77efbf57e535e5a603cd4a3a68b4d03b77a0ed9acce6d34e3d5d57335df9e3c0281fcc05416f2cc6c703946791140dcc4ee41e3dfde1a22066c455ce7ce5108878649f78d94f8fff440403bdf8309f099f302dea4e5bcaa93c1d889d87a052b851193d832408b1bef452548eaf88d5c476109ae114d5617703af7941042aa3f41ba5188772c43b0835ecacc9da15cdc4a48989b4b30d8213a1003997b8eb31e40ffc0ab2bca19d0e859488903ccde2aed3f4a1c0089cd0cf3f226e0650a50a045c9b73b0aabe3d14f7fef4ff5103e73a8e17d0376b32932a727132155e5a9a1dbe6a87b03c997e2ec27965c1e7c21d75246e648cfe1ebf719a3f6e1d58ceb8d6dc3044b0325bd63ced2833f5d0954e29a54e1a4df9de7ae994fa403e2e25085148f5c3507b12cb472463ea92eec80ce93331337e0c300a702d3c6ebdc6356698af4879ce8c38b05b0f0fd88afc438648335d24c364c4f4b26b119b2483e0894b8022e2196cd3b99243f72cc13266199dac41162512cbe3ba61bffff8595d9ec57ef48c9dad279a2dabfd948c09268f4e504d9683965db6c8213a7a2596a5e37d6314fde9240afbec7fd85af784a3b2785bd850e4c067ac9292bf61eb8ef27a3f6f1671e4877a510330da83abdc422dc165e38808e2ed6bcfe590aebe5188fd7ce7c4c15aa377be775afc07268fd77a9bc4f42e1a9cefb1540841b87c3e52c656a1498dad93945b3e18ac3992ff11711d88ed4f2b8d13e26d906c850038e4c4ef20be9f502694f858d69892464e62664db34dce26f470fd91486b6c97a251c410d8305220bb08a6d8467caea1c3cacead65da58a8ef259e8a49fb6443b00019f8eabb157532bdabdfc08c49b006d8b6c32e785c2ff1cb74c538ae98b07b97eabe695cb569134b4d76bdb922a5e9f44b23024b02db88496b2f2e99e063aa5f3d8f444016444b3e76cc3821dcaa24b462d35585f0a496d9173dbbe61662092401957dcd2b5e8173255344f6568c55de95540628023c6e3823869e855006d060383d9832de5e357283232e43d378eb0b24e9a8673549da18a8103e69d0c08d761d9763983b3261f10f48eabb70b14a9039a28dc9efd6132a345a017cf27fb08385272a8efc10330a8b07b73357fe10bf95ac75c14d6fd44dd38bea2abebb07bc94457d5ce720aa8a552751225fc351243571964da0defd34f4acd8d8bdce1fe435bb3f995573be3f85db7f5ed6b535b37fad231602a3a06f93c5ef18f4d85a6d42a0b2229eb9dd8738a1666ba3889b69836321f7a01afafa1f8845100efb9b77d87f39a3b20a47720ec89703ee79b0f8dc3be66192a93fb2ff7a23b162af074b438e57ef11ff083276b6836726d944836d8517125a16e5c478d7b42df5903132766ad9c3b8f8c66ca4649917fabdf9ada59f7701d9144475b3a5bc1c19f09e70b696ce6d076ed4303f42f696dbfde78830a9ca46870bd497c2f333d94f808a1ec9054ae67455d48136e4755c33898b56939909bc027eff1ad25a67ba614233f73c1448d606eac4fbf5354ff3e8c1796425282ddf8a40c472e5b212ba0254e5e6da2b00acc197aeceb8bdb312305e5efb2e96b96482852c3ea10fcf88f705a1f8ec88754a5a9b02fb2326538b8da5575c18d1d6a2f4700908eaf6aba9efe66446a3d161b9f07a65478472eb871e67fb7fd8b3ba123a855dc015486e6af031de94cf32d3ce31eef1b75f851349ca57f15f03082a86bcf5405886bd61d62c78fa70db79b6888b655fe3f9bb410ff18f2256fd38c30786c5c885ce602612658171982773cb49027f47d1d380d41a166f62e8ed10b393e89a0c6f9932dfcc26a99edf2b91ef3feb7bd06b623bd23c8e883f5ba9350a3fc4621df2f410c63af573ac54ae1a5e6487bd10a9e50033836c095e5be5cfc7a81c30aa5ef1330507be1f1d6ec794727981998963f48157dc567699bc8b45141ec55674aeaceb5e22fc8e7734c89602647bf8952c81b6e54c0cc4465694d2ad7054e04ce269b4cd59bb3b0a8b032b7c6736ff5bcc79267061b435c429105e8458d4b55fd0d1bef0023f63b8d12e28b5b1d827f725efda89d6237d45410c9d38c4f5309553d803d5b0746ed41ee85e3ddbe4f5aca7600131efa533e493c9ccef5cf5eb6a6f61c5cbc8014e4e8533ba325877ab09584fdb0b1e7215bdea51900e1a08caf4b0670e5d35120595ca485378048f8902f4f29e976541802de9a5396e4ed383489dfb5624b481f1ef8de66e3024f609dfa957be394398acc6542273df216e98094c7eebf4a5b67cd75c9f777657fecd06b7d594afc1ca4c8697c800cb360b77bb35f0457f6524075c0aa5b02dbc50e862a1af0e952a9ddd1003f5c04352cc9288a7e3ae5c4dfaa8ba0e7689c8aff6259e75a4d8b5a1f70bfb41373765e8257184c74b995a765f9b27140c4a9e0766ddf3421709fab4684521ceb41f2aae73d05b69135ffa412e20cf505671b2677f8a46049f56e5518886d1a583a2af2e2331b395fd1c8cd6b9ae3f77709bb925419089c614b03b6c98b126571a8f83e6f8845d550449927d0fefa381b5599ef1938b9cbb2f90021d26b2131cfa0c2619ea9fd270ea7c30e9d6383e0e7c36a59b31de6cd4bebf05c12c2f4c20894aa529786427b2678c342a5396b6050cca774dc47b1faa3aaa5765c7088bf12f101257c3a5d22ce3351ff3a435c59fbf7f2f056629a1fc79300eb2ecfec2cf1a169af75cbbc0eb3f6eee54c4c56a2285c3b895bce3cc90fd2aa46de77a489647890ae65087aab5e7b83cba064fcc92d4b19fa2725a36a4b6bef9ad55243f0c54c1de90129e4a077bdb2ca780a974fbd918015abfde0aaaddb00e024749904408ccd40e72edc4906231d81ef508416fd9a897219de42cac71a8de172836cea722c36325bc20ded31e5ffe7180d3d718bef1c30ad2135589ad7c680f94fc600dcfc433cfdcbf78c465de90ba8078b9413568e838c0e1f85c8d5a762b5ce70f57e20a244e7a19e3937de09d96b2f0bdadd48464b35b1f5f705f2dd9e0f2a8006f6b4ed6f2667cf9b561331ebe5e845d5efc8f57b85c84799811f9226542a3693fcd113d63da6aa642d498d81b962eb3f89c055a3a5ea01d695428f9095a4f87350a89ac3cf06e3c3f93f1ec9b2dc1306d8732625b489f112e47026efed2a9280d0f504678abe445ad2efbc3f26c8d1d284e63326c458e574823e31bc97964bd68dec50d68992ca5c71abf7f737d0e5cfbef5d619bb67175e7c58c6331f8b381534dfa32b3aaaaee026452ae83d36549f7838503f81887900d019f155e547463c26fe03a1249eb76856e0e3b621ae38d63f8fd323c38962f1239dc2d846ab981b6af104edc1b7c54d1c5d1ea49900d6d2ffba47a28e8fa8818e737a1768017e6c880c77997211a28826d6c4b2c0ed66d925d4dd154b3620eaea8652c17fc8e589e1de0d2f3984094be5de6e69e69037a0502a0d8c988a31cd4607f1c6033ed8c6f8b90296fe0222578f50c009aedc5166f108e19684d8a539a43e380b6202ee08a94ca8c66717b4d72ed0bd747c0f50bd9f1fb68e6eb2290e93bad1fdb788edeb095d74f08d2e0a60f13e1ff3b2e9ca92fa83a9b0ddfa560b1a210854e4550cd4252888b011501c1da8d41766e1e227886a9ffd18ec8c1978bb8ffed3adb78b08ed894c67f1150f2efbbb7681b8893d1d988b2f71b9694775c7b4a6f32d2fbe4d1cc7c4c1b9d9bdf5b5b847003a192d8e6f856d91800befe2d7ce92000f88de746af9114dd357d8442aecef2e62d1b710730522be963c1d66b9d87ba7b86988c13f6a7ed17ff0ab1a4ae92448f6ada420363ed87f6bb8b5d30fc84b585d200526db69dd27e519670a1015e79c5fb09b6294df3e04b7e5a231dd70a9d6051d4eb8f69943a2dcaa06dade71c72c37c27d1341d90056038f6e847d60cfd8b2d23383be5b657d780eccdb0d5fc2fe4d99333444dd082b73b612e153678f59652f624dbea6a456d6661e2127b76d3005c401917ba05ebb13af44f7237e089d6e9bac968ebdc8c6c9f0048ff421f04b71ce44831ef7a5bc066e15727988d6ecb3d9d198bef63051d592f3e82bf32c2bd1abc19');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798560456955,1798560451521);
INSERT INTO "outages" VALUES('',1798560461011,1798560458502);
INSERT INTO "outages" VALUES('',1798560467841,1798560463417);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	offered_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('07ee113ec85a4826656bec7cbd9967ed',NULL);
INSERT INTO "people" VALUES('066ce93c517e4f9d29e617aaaff6c8a7',NULL);
INSERT INTO "people" VALUES('d9be3580e1f026789cf8bce0d0d8ed99',NULL);
INSERT INTO "people" VALUES('6e6a44fb2c71f2f4c63e4b72cada96a2',NULL);
INSERT INTO "people" VALUES('cd6d6731e91f2af229c9d0e493246add',NULL);
INSERT INTO "people" VALUES('40ef4f4f40eee9436e1ae02dc40252af',NULL);
INSERT INTO "people" VALUES('7ac84216d8c87e54fdc1a87d43e55c83',NULL);
INSERT INTO "people" VALUES('b494b31b21bcd930f003a9956160f84f',NULL);
INSERT INTO "people" VALUES('3d4fb416e57e88392184fcf43e98f09e',NULL);
INSERT INTO "people" VALUES('c780e24b9160800a4a6c351d39c69e4a',NULL);
INSERT INTO "people" VALUES('6503ff49d62cadf16d12b098af6da4d0',NULL);
INSERT INTO "people" VALUES('33d6cb85298254c50a1c215c974c1edc',NULL);
INSERT INTO "people" VALUES('475bc013f6a8266803bd2e75b751924b',NULL);
INSERT INTO "people" VALUES('63aeebb3ac46f4db85c40773e04e84d3',NULL);
INSERT INTO "people" VALUES('567c7e5450e7a228a16333e0915eb68e',NULL);
INSERT INTO "people" VALUES('7959284cd17054448c48ba59d917ca31',NULL);
INSERT INTO "people" VALUES('0a70b6c9221f2d19791e2ef131af2b6a',NULL);
INSERT INTO "people" VALUES('c760a1b736794875fe005872e4f8a7a4',NULL);
INSERT INTO "people" VALUES('aebc3eaa7c588a97c04fe7ef837eb7d5',NULL);
INSERT INTO "people" VALUES('43eb9602293478aea2a2147786eeb739',NULL);
INSERT INTO "people" VALUES('18a5b4901dfa96a270db2caa841ca831',NULL);
INSERT INTO "people" VALUES('07efbb51788de43cae0dbbae007a0323',NULL);
INSERT INTO "people" VALUES('09d469ce9bf271351fe5c70df7254442',NULL);
INSERT INTO "people" VALUES('f5aa229fa8e0b9dc70f7acb125e85de2',NULL);
INSERT INTO "people" VALUES('beded5cc706b1df4a211f96a8dbd3885',NULL);
INSERT INTO "people" VALUES('0638dfac2b997c22732438362f7b0c8d',NULL);
INSERT INTO "people" VALUES('2a7a3192dd785b592a8e0b9aa2af0482',NULL);
INSERT INTO "people" VALUES('e7177eb5b4df21e505f5220ad134275b',NULL);
INSERT INTO "people" VALUES('ec52a28d5ddd8df9d69ae31a9af0a209',NULL);
INSERT INTO "people" VALUES('0e277e656ca536d8f560e01182d83ecc',1798560474615);
INSERT INTO "people" VALUES('39272f7f4fee79aac5edfd5f33b45c46',NULL);
INSERT INTO "people" VALUES('9399ee2728e91cb03c07431474ee4772',NULL);
INSERT INTO "people" VALUES('6bd4ba6866971e647faca95fa1bf8172',NULL);
INSERT INTO "people" VALUES('bffe7016c28b62ea2e0070dccaa1f95a',NULL);
INSERT INTO "people" VALUES('d67bb04f9094c38df4fce4637c8b7a7b',NULL);
INSERT INTO "people" VALUES('2f6cc64b05df425029d04b61707b8d39',NULL);
INSERT INTO "people" VALUES('b340af0b8ce69678fc267113a86befef',NULL);
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('342533065','e0d1f1dd2b8b9e152a4521d55bf1877cd55fc0b1982e5da69b6f59980bf560a8','b9d1723705d4c4bf','',1798560457175);
INSERT INTO "presence" VALUES('342533065','f2beef916aad84ab6ea662b20a91e84a24e5aca6457afa0f90325c6ea29f613c','b9d1723705d4c4bf','',1798560457895);
INSERT INTO "presence" VALUES('548748154','3bc13aa5e174ed14159ab27b06aca2c8d5804fbe3831244a27f63604a8c216f7','b9d1723705d4c4bf','',1798560459737);
INSERT INTO "presence" VALUES('548748154','e3e6383d93f8f17c369a55bb4dffbe8f45686c54c0d4486356f6fe22735dc5a3','b9d1723705d4c4bf','',1798560459795);
INSERT INTO "presence" VALUES('548748154','42b2f7a06b5fdb509ac014cc26ce74aa621c21d14bb02c3a65ffe62713b5059b','b9d1723705d4c4bf','',1798560459831);
INSERT INTO "presence" VALUES('548748154','1f72406f047dea241d47af5b949098fb641e2b6ede8fca14768b51e4985e0aee','b9d1723705d4c4bf','',1798560459884);
INSERT INTO "presence" VALUES('548748154','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','b9d1723705d4c4bf','',1798560460035);
INSERT INTO "presence" VALUES('548748154','58fc5fd7d66b8a6a85c761adcf6375bfa44cec8397aa4ed3957422b51a73c876','b9d1723705d4c4bf','',1798560460046);
INSERT INTO "presence" VALUES('458050915','758e7928a7726540a6a91e4b85ea279c8c99a21011a6cd4b7db508572d435cae','b9d1723705d4c4bf','',1798560460350);
INSERT INTO "presence" VALUES('458050915','fcffa259686d9ce4006b89c463d182a3ba2f8f544092a3558573d418ac98f530','b9d1723705d4c4bf','',1798560460374);
INSERT INTO "presence" VALUES('458050915','758e7928a7726540a6a91e4b85ea279c8c99a21011a6cd4b7db508572d435cae','e2c612ee7a97a9bb','',1798560478062);
INSERT INTO "presence" VALUES('604664359','8e581279090a637e97aefbcdb182cfec4a5072404b347a897b54f9f7b6b0f5a4','e2c612ee7a97a9bb','',1798560478090);
INSERT INTO "presence" VALUES('604664359','9fad967bf1d0bc65620f3de4adef290ebef4a16333a4207f6b25e661f31fc388','e2c612ee7a97a9bb','',1798560478096);
INSERT INTO "presence" VALUES('556517916','c03f7ce7a429df8062d285718703b26af534027c0ec1c4787d3fd180ce99af11','e2c612ee7a97a9bb','',1798560478109);
INSERT INTO "presence" VALUES('556517916','3ffee53ab007926415092efb94001a2140b2a154bc25eb75c3f4b1c5d0c466f5','e2c612ee7a97a9bb','',1798560478116);
INSERT INTO "presence" VALUES('402259515','bab103e09b6967bca2a51fe4904bddb4b1c5e04e6ac4991f1c4b0d3eeee6dad2','e2c612ee7a97a9bb','',1798560478148);
INSERT INTO "presence" VALUES('402259515','8d3ebeeaf0e7cc36022a5e2845a3f85d0c27da5d5712724ff639fdd36e1f55f4','e2c612ee7a97a9bb','',1798560478154);
INSERT INTO "presence" VALUES('402259515','9caf464813dc114e441f5b2e3543de16b6a97ca68e1c164c9659f1ed7245b516','e2c612ee7a97a9bb','',1798560468576);
INSERT INTO "presence" VALUES('597343438','37d0892d3d530381ca6ce4e44014efc35abaf99c7c1a9c6b40ee9ae53c17ec2b','e2c612ee7a97a9bb','',1798560478175);
INSERT INTO "presence" VALUES('597343438','d45b917777d715b38ac471096f336a41d7c7d6490019a15c7d8d76993944f8e1','e2c612ee7a97a9bb','',1798560478191);
INSERT INTO "presence" VALUES('597343438','6a38c2e17895c65f81e3cebf04e187a0e9f008b5e18c99580829ea9fcb13d22a','e2c612ee7a97a9bb','',1798560468660);
INSERT INTO "presence" VALUES('597343438','e608f3b2a9a5bcbea7600a2776fe13fcbfb6dc9954f0e6a6ca655b9eb1b91bdf','e2c612ee7a97a9bb','',1798560478198);
INSERT INTO "presence" VALUES('597343438','eef2b54e31004da1f33f8956bb0f99739c73855acbb9a6bcec3d410a27af741e','e2c612ee7a97a9bb','',1798560468685);
INSERT INTO "presence" VALUES('597343438','5f854f9dc760eb384c6e9fc1239f97f16d1983967055abf81064b568b240b964','e2c612ee7a97a9bb','',1798560478205);
INSERT INTO "presence" VALUES('597343438','62c9bd68789203d3b74aef6441dac74123086bdced43635996698efde3e717a0','e2c612ee7a97a9bb','',1798560468709);
INSERT INTO "presence" VALUES('597343438','c3118a5cdc8d947196448087ebc8beedb1e938b2d975ce2200aaeefef9e689e5','e2c612ee7a97a9bb','',1798560478212);
INSERT INTO "presence" VALUES('597343438','05dbafdea1826a62c147b6eb35f2f692b47aa7e848bd8700e5dbb173f3be0224','e2c612ee7a97a9bb','',1798560468733);
INSERT INTO "presence" VALUES('597343438','8d58d76eb3824b2ed3c0d7ee11ab94427643d82339079a2d3d335f3a3ba3331c','e2c612ee7a97a9bb','',1798560478220);
INSERT INTO "presence" VALUES('597343438','d95f1cb99662a1e45acd79ccb340d67e29ff2efd8b6209253b892b7be1537210','e2c612ee7a97a9bb','',1798560468757);
INSERT INTO "presence" VALUES('597343438','ab246edae740d9553f21070724ccb1980d8f55eea3208156f269b58f0ccd1035','e2c612ee7a97a9bb','',1798560478227);
INSERT INTO "presence" VALUES('597343438','18e86f8b12328c9fb99888c0332a65da6334dc559a50b0a2e50abc16b0da28a2','e2c612ee7a97a9bb','',1798560468793);
INSERT INTO "presence" VALUES('277360257','8a5b52bd12b7f207c7ca87e909cba8708d450b5c117f73c8c6ffaf79c8b2b755','e2c612ee7a97a9bb','',1798560478306);
INSERT INTO "presence" VALUES('277360257','d8a1882c3539e536d27c9b5c1f5149db9267f2051c486eec1d2a9f68a6207831','e2c612ee7a97a9bb','',1798560478313);
INSERT INTO "presence" VALUES('277360257','f75b71cbf29c9b894463bda4eebd3c3e4c9f45e2f244d73e008f9e5435cbd37b','e2c612ee7a97a9bb','',1798560469410);
INSERT INTO "presence" VALUES('277360257','d2dd8d380043d1f3c42decb08c322e8ec832b0049e073515f7797497e51a2cfe','e2c612ee7a97a9bb','',1798560478320);
INSERT INTO "presence" VALUES('277360257','5d8b17ff265ec9b95b01adb1512232a8b1ea1459c460d3fc74b3d078332bdacc','e2c612ee7a97a9bb','',1798560469432);
INSERT INTO "presence" VALUES('277360257','62bf281d6450ee74f0e2a7cd46e572773ae3c924ca4090d72e760349f1995654','e2c612ee7a97a9bb','',1798560478327);
INSERT INTO "presence" VALUES('277360257','56b3b43c06b614bee6a3fe849d501a5497be190e328c8c6a16a52fd0c3df14c6','e2c612ee7a97a9bb','',1798560469456);
INSERT INTO "presence" VALUES('277360257','366ad2deeb428eb8efcecc7bd9cec0becd97d6e5265dc16c415612b69b5156d8','e2c612ee7a97a9bb','',1798560478334);
INSERT INTO "presence" VALUES('277360257','da35fc743cf0e561dd40d20de15675bb867dd79ef68668295b59bdc3d70330fb','e2c612ee7a97a9bb','',1798560469478);
INSERT INTO "presence" VALUES('813800544','2872d5b7f41891527607582c2d1523d843c62dfe2fddc17ab8d1c1711029eb64','e2c612ee7a97a9bb','',1798560478390);
INSERT INTO "presence" VALUES('813800544','b9d8a1412ba62a2b1dcd96d603ed8fc04fa486438e32cac00b7492b18a96d06f','e2c612ee7a97a9bb','',1798560478397);
INSERT INTO "presence" VALUES('813800544','d592a9df9a8a039d06ef50f901cce0f12593228064d4c00d7cca1cf939dbc592','e2c612ee7a97a9bb','',1798560473068);
INSERT INTO "presence" VALUES('813800544','d45d8df4e29537c624d3b9c62b7a724f01017f67f89a645dfbbeeca88ca86b8e','e2c612ee7a97a9bb','',1798560473087);
INSERT INTO "presence" VALUES('813800544','dba286d4b5cbfd00e0addecfa3d69cff347692ff5e1fb5dcd5bf4a9e171014e2','e2c612ee7a97a9bb','',1798560473106);
INSERT INTO "presence" VALUES('827825510','ae99189befab662215be5de4f68b56d8e5c7b0b57ac7a3c02330dbcd729e2d08','e2c612ee7a97a9bb','',1798560474659);
INSERT INTO "presence" VALUES('827825510','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','e2c612ee7a97a9bb','',1798560474665);
INSERT INTO "presence" VALUES('705813063','fc72eead318003eed92b43f60c548c06bbf868640590cd947e60afafb06b3208','e2c612ee7a97a9bb','',1798560476030);
INSERT INTO "presence" VALUES('705813063','6c6c8d7904b662e749d0ae40aabf79b3d0f3e55e2474972ed1c9444f2579571a','e2c612ee7a97a9bb','',1798560476049);
INSERT INTO "presence" VALUES('342533065','f2beef916aad84ab6ea662b20a91e84a24e5aca6457afa0f90325c6ea29f613c','e2c612ee7a97a9bb','',1798560477956);
INSERT INTO "presence" VALUES('342533065','e0d1f1dd2b8b9e152a4521d55bf1877cd55fc0b1982e5da69b6f59980bf560a8','e2c612ee7a97a9bb','',1798560477961);
INSERT INTO "presence" VALUES('548748154','3bc13aa5e174ed14159ab27b06aca2c8d5804fbe3831244a27f63604a8c216f7','e2c612ee7a97a9bb','',1798560477998);
INSERT INTO "presence" VALUES('548748154','e3e6383d93f8f17c369a55bb4dffbe8f45686c54c0d4486356f6fe22735dc5a3','e2c612ee7a97a9bb','',1798560478005);
INSERT INTO "presence" VALUES('548748154','58fc5fd7d66b8a6a85c761adcf6375bfa44cec8397aa4ed3957422b51a73c876','e2c612ee7a97a9bb','',1798560478011);
INSERT INTO "presence" VALUES('548748154','1f72406f047dea241d47af5b949098fb641e2b6ede8fca14768b51e4985e0aee','e2c612ee7a97a9bb','',1798560478017);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('47f260d93256504a',1798560451522);
INSERT INTO "processes" VALUES('b9d1723705d4c4bf',1798560460452);
INSERT INTO "processes" VALUES('e2c612ee7a97a9bb',1798560478408);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798560478122);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg/SovtBLNiR/OWiER
nUFgqG2KXAHBHFBlWQAwA2YjlJehRANCAAQYjSnEJpsDVHA1sDBHsroWyf9aM7YD
D3KzMmOUWPJkLyqqQhEAqzvFnNbpsEZK+67yzqywQxR/dNQbp9hXK69y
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
INSERT INTO "pushes" VALUES('342533065',1,'http://127.0.0.1:34445/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('342533065',7,2,1798560451798,1798560457899,NULL,NULL,'342533065',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"92f107469e9541cb9e29ddb0585027d2d9b3472d68d554eb82cfe05d386e3a45","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798560457177,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('548748154',93,3,1798560457939,1798560460293,NULL,NULL,'548748154',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"18c16871e883c7f2c098bb26affec12375b19bcd6f240e105c6225df2387908a","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[-2,-3],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 3 4 ');
INSERT INTO "rooms" VALUES('458050915',14,1,1798560460334,1798560468007,NULL,NULL,'458050915',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"6e921ca3185d8d4c3295be61e47c1457a5da6a53f28259bacef5b7c7a8bd4329","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('604664359',2,1,1798560468026,1798560468059,NULL,NULL,'604664359',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"61686167fd2304fa9929c6a50ce01a5a1d9f0700baaca3b9e2b04f612e520333","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('556517916',72,2,1798560468076,1798560468519,NULL,NULL,'556517916',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"b22f6386ce2ded0806ff818b35a23f5672b54ad0ff118e8499e6949abb292991","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[2],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('402259515',6,1,1798560468530,1798560468598,NULL,NULL,'402259515',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"5377737c742dbaba56cad469339e5368d8dee68a1eb4225d24e1657c35d0e827","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('597343438',13,1,1798560468609,1798560469221,1899989200000,NULL,'597343438',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"baefb28be237e36a60b875c6fa24a7c120f42297fdafff16eb67ca9ad1c63061","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('923921738',13,1,1798560468832,1798560469194,NULL,NULL,'597343438',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"35b12d5921584edc7bcaf5c4fd8ef089a9cd17be05e9fe0b747d57b7cebd4b15","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('992162638',15,1,1798560468832,1798560469194,NULL,NULL,'597343438',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"165b32f14e20f04b1fe6a950eb4f34d3d89369dd9d509bcca5138ac9bc7fcd93","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('166817638',7,1,1798560469203,1798560469347,NULL,NULL,'597343438',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"9ffe70cb261ca1ed72456aef5c34a7cf419d42eca8d649af576ea9b322ccdb63","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('277360257',14,1,1798560469377,1798560472983,1899989200000,NULL,'277360257',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"41129c0c4e8ba079f53f9593d111bbd0f0eaca82039481a7672e34da3d0f710e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('224078557',14,1,1798560469538,1798560472743,NULL,NULL,'277360257',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"6b3b13b1efb8dc8cbbee204d7dbbc97c99cfaeb4b18f758a1f2f9662e03cfd48","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('804786657',5,1,1798560472743,1798560472897,NULL,NULL,'277360257',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"839aea942f8b3a65cb1afda0e394d6f0d889f72a487767cb504af6f51a87be94","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('995247757',4,1,1798560472743,1798560472993,NULL,NULL,'277360257',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"702d220b60459f02813000b57a5be140a804de0dcadc2e6c1902ba217316172f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('813800544',30,2,1798560473008,1798560473543,NULL,NULL,'813800544',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"e3188c63211049cd077eecd1ba82f44f0e88d3b0783a4eff9b552ff7d2457316","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('827825510',21,1,1798560474646,1798560474884,NULL,NULL,'827825510',0,20,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"405c6c3e9bd36a03ea82c7d34b5ae1bca7fb47012d0db083bb4fac4a24d16455","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('705813063',3,1,1798560476015,1798560477536,NULL,NULL,'705813063',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"f79749e1ae8eeba3f3d4fb8ff3b617ce7c4c0d7dac7b80eb43476f09ab40ab69","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('166817638',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('166817638',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('166817638',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('166817638',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('224078557',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('342533065',3,0);
INSERT INTO "stirs" VALUES('548748154',8,0);
INSERT INTO "stirs" VALUES('458050915',3,0);
INSERT INTO "stirs" VALUES('604664359',2,0);
INSERT INTO "stirs" VALUES('556517916',3,0);
INSERT INTO "stirs" VALUES('402259515',2,0);
INSERT INTO "stirs" VALUES('597343438',5,0);
INSERT INTO "stirs" VALUES('166817638',2,4);
INSERT INTO "stirs" VALUES('277360257',3,0);
INSERT INTO "stirs" VALUES('224078557',0,1);
INSERT INTO "stirs" VALUES('813800544',8,0);
INSERT INTO "stirs" VALUES('827825510',1,0);
INSERT INTO "stirs" VALUES('705813063',1,0);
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
INSERT INTO "subscriptions" VALUES('f2beef916aad84ab6ea662b20a91e84a24e5aca6457afa0f90325c6ea29f613c','342533065','http://127.0.0.1:34445/phone/0','BPaLiIRIlmIHoQvqlUVTgkZ0ORzN3uwJ94DIvvX8w6HlCHhe6ayby4bVxQcyBOoIAhLkURD6-xHfatK1B78vmpo','2F1GvliOVixAvcYRCZ4aDg','fa','http://127.0.0.1:53737',1798560451873);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('342533065','f2beef916aad84ab6ea662b20a91e84a24e5aca6457afa0f90325c6ea29f613c','dd520ae9842efc58cf435aceaddd6aca8f36c7b0b426704d7722849c728b36b7');
INSERT INTO "tokens" VALUES('342533065','e0d1f1dd2b8b9e152a4521d55bf1877cd55fc0b1982e5da69b6f59980bf560a8','39f1906fe6017218dd79df9f40f35b592b7f4cd3c5321b332aaa18496a83b635');
INSERT INTO "tokens" VALUES('548748154','3bc13aa5e174ed14159ab27b06aca2c8d5804fbe3831244a27f63604a8c216f7','00ce70d8116e0f270476dfb3a45340c3ddb34cc8924175034cfe54a3d21ad582');
INSERT INTO "tokens" VALUES('548748154','e3e6383d93f8f17c369a55bb4dffbe8f45686c54c0d4486356f6fe22735dc5a3','bfbf46c6e88a019133ab476a35de01983f3bbaae1a0dbe783318a1771a501050');
INSERT INTO "tokens" VALUES('548748154','42b2f7a06b5fdb509ac014cc26ce74aa621c21d14bb02c3a65ffe62713b5059b','60dbb553eb17bf58122abedbddbcda3e37753b26c9e9fc9ca8937ecab3c2d61e');
INSERT INTO "tokens" VALUES('548748154','1f72406f047dea241d47af5b949098fb641e2b6ede8fca14768b51e4985e0aee','cb83e7bccb18fe8c4db7c9fc182725dd09e709d655f2f1c227b28911a521d10e');
INSERT INTO "tokens" VALUES('548748154','385b11d3e73c8b91040403263a7f695a09f119b79117f55d1eb824a0faade342','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('548748154','58fc5fd7d66b8a6a85c761adcf6375bfa44cec8397aa4ed3957422b51a73c876','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('458050915','758e7928a7726540a6a91e4b85ea279c8c99a21011a6cd4b7db508572d435cae','56f98928170138add5fecb91d7e48c9816e7268e979ba4afaeb76f35766bcbb6');
INSERT INTO "tokens" VALUES('458050915','fcffa259686d9ce4006b89c463d182a3ba2f8f544092a3558573d418ac98f530','61e1570daf26ecfee887008b77cb9119478901f9627a44ad6b09a230d4cdb294');
INSERT INTO "tokens" VALUES('604664359','8e581279090a637e97aefbcdb182cfec4a5072404b347a897b54f9f7b6b0f5a4','296c3d178d1e6e6ff82c537384192e9925479fb544381853a216c4bd715e88ef');
INSERT INTO "tokens" VALUES('604664359','9fad967bf1d0bc65620f3de4adef290ebef4a16333a4207f6b25e661f31fc388','20b9b93893612d93d3659d2931eef0756ef9770f4d847599061e1dd8d3b3895f');
INSERT INTO "tokens" VALUES('556517916','c03f7ce7a429df8062d285718703b26af534027c0ec1c4787d3fd180ce99af11','bd2cd9a59ab91e69b02adea8f908ca58452e470db46291b35650c778b6617db0');
INSERT INTO "tokens" VALUES('556517916','3ffee53ab007926415092efb94001a2140b2a154bc25eb75c3f4b1c5d0c466f5','f9e84ca8bd8081ba837c1ce712948097a1290f903ae3bdfc0e6a0ac94de703bb');
INSERT INTO "tokens" VALUES('402259515','bab103e09b6967bca2a51fe4904bddb4b1c5e04e6ac4991f1c4b0d3eeee6dad2','b1e03ed552f8eaadfb86843c52e13155ab9a7b2d93d0349f64b15d3d935ff16c');
INSERT INTO "tokens" VALUES('402259515','8d3ebeeaf0e7cc36022a5e2845a3f85d0c27da5d5712724ff639fdd36e1f55f4','50ff34fbbd479dac20ed69fc3c7f12a2f691c018b89d2d5b50e665b0ab8f1710');
INSERT INTO "tokens" VALUES('402259515','9caf464813dc114e441f5b2e3543de16b6a97ca68e1c164c9659f1ed7245b516','0be53a07f0a0330b4eefa9465e74af3dd81f4c6d2b9eb2c901a5d8a8728e7528');
INSERT INTO "tokens" VALUES('597343438','37d0892d3d530381ca6ce4e44014efc35abaf99c7c1a9c6b40ee9ae53c17ec2b','8b532618da1a236b6bff769690a80acee5853554ce2554c1e959fcb46d5d12e8');
INSERT INTO "tokens" VALUES('597343438','d45b917777d715b38ac471096f336a41d7c7d6490019a15c7d8d76993944f8e1','6a38c2e17895c65f81e3cebf04e187a0e9f008b5e18c99580829ea9fcb13d22a');
INSERT INTO "tokens" VALUES('597343438','e608f3b2a9a5bcbea7600a2776fe13fcbfb6dc9954f0e6a6ca655b9eb1b91bdf','eef2b54e31004da1f33f8956bb0f99739c73855acbb9a6bcec3d410a27af741e');
INSERT INTO "tokens" VALUES('597343438','5f854f9dc760eb384c6e9fc1239f97f16d1983967055abf81064b568b240b964','62c9bd68789203d3b74aef6441dac74123086bdced43635996698efde3e717a0');
INSERT INTO "tokens" VALUES('597343438','c3118a5cdc8d947196448087ebc8beedb1e938b2d975ce2200aaeefef9e689e5','05dbafdea1826a62c147b6eb35f2f692b47aa7e848bd8700e5dbb173f3be0224');
INSERT INTO "tokens" VALUES('597343438','8d58d76eb3824b2ed3c0d7ee11ab94427643d82339079a2d3d335f3a3ba3331c','d95f1cb99662a1e45acd79ccb340d67e29ff2efd8b6209253b892b7be1537210');
INSERT INTO "tokens" VALUES('597343438','ab246edae740d9553f21070724ccb1980d8f55eea3208156f269b58f0ccd1035','18e86f8b12328c9fb99888c0332a65da6334dc559a50b0a2e50abc16b0da28a2');
INSERT INTO "tokens" VALUES('277360257','8a5b52bd12b7f207c7ca87e909cba8708d450b5c117f73c8c6ffaf79c8b2b755','bb3c3e431dcfe60b055f1caf874e8f7ae448e5962fb767071939be27a1e807ea');
INSERT INTO "tokens" VALUES('277360257','d8a1882c3539e536d27c9b5c1f5149db9267f2051c486eec1d2a9f68a6207831','f75b71cbf29c9b894463bda4eebd3c3e4c9f45e2f244d73e008f9e5435cbd37b');
INSERT INTO "tokens" VALUES('277360257','d2dd8d380043d1f3c42decb08c322e8ec832b0049e073515f7797497e51a2cfe','5d8b17ff265ec9b95b01adb1512232a8b1ea1459c460d3fc74b3d078332bdacc');
INSERT INTO "tokens" VALUES('277360257','62bf281d6450ee74f0e2a7cd46e572773ae3c924ca4090d72e760349f1995654','56b3b43c06b614bee6a3fe849d501a5497be190e328c8c6a16a52fd0c3df14c6');
INSERT INTO "tokens" VALUES('277360257','366ad2deeb428eb8efcecc7bd9cec0becd97d6e5265dc16c415612b69b5156d8','da35fc743cf0e561dd40d20de15675bb867dd79ef68668295b59bdc3d70330fb');
INSERT INTO "tokens" VALUES('813800544','2872d5b7f41891527607582c2d1523d843c62dfe2fddc17ab8d1c1711029eb64','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('813800544','b9d8a1412ba62a2b1dcd96d603ed8fc04fa486438e32cac00b7492b18a96d06f','62f4df4359efe37b614ac1db0f67dd21c3a593be9ae73fdc79ea0165b4319613');
INSERT INTO "tokens" VALUES('813800544','d592a9df9a8a039d06ef50f901cce0f12593228064d4c00d7cca1cf939dbc592','f74924ce904969704d04cc6cd635a0cfb3425a39a858818d80fbf5605340817a');
INSERT INTO "tokens" VALUES('813800544','d45d8df4e29537c624d3b9c62b7a724f01017f67f89a645dfbbeeca88ca86b8e','4c3b8c8ce16836a8516042b9aa5dd0823a8c1ade0e6e8f5dc701392bad4b820a');
INSERT INTO "tokens" VALUES('813800544','dba286d4b5cbfd00e0addecfa3d69cff347692ff5e1fb5dcd5bf4a9e171014e2','7e4acbdd8a9027d46848c6519ad62fd6d97c2b826993db9be2482795b26690e2');
INSERT INTO "tokens" VALUES('827825510','ae99189befab662215be5de4f68b56d8e5c7b0b57ac7a3c02330dbcd729e2d08','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('705813063','fc72eead318003eed92b43f60c548c06bbf868640590cd947e60afafb06b3208','38581755121d4c4de2757fb6010f73f5bf2e548f678505519b9ffcbcdfe73283');
INSERT INTO "tokens" VALUES('705813063','6c6c8d7904b662e749d0ae40aabf79b3d0f3e55e2474972ed1c9444f2579571a','1403df731900e6d3a42e76713b62522f700006f6cc3bd1e826b41b8de0310d54');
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
CREATE INDEX ix_links_device ON links (device);
CREATE INDEX ix_links_person ON links (person);
CREATE INDEX ix_matches_party ON matches (party, finished_at, room, "match");
COMMIT;
