BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0010');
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
INSERT INTO "bans" VALUES('982511173',1,'cbf2e959916398c7a3d4009064c7d031','refused',1798942188330,1);
INSERT INTO "bans" VALUES('826541738',1,'ffd004c33971f0db410f02f56339d99bb6546e784ad9baf8a24a65fb0ef4936b','muted',1798942199188,4);
INSERT INTO "bans" VALUES('826541738',2,'6fb8b287828bc2bf9e4c4658bfbc95d4a8f84270c1756ef72c6ef3430213c79d','muted',1798942199188,4);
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
INSERT INTO "chat" VALUES('982511173','table',2,1798942188290,2,'علی',2,'یه دست دیگه!',NULL,NULL,11);
INSERT INTO "chat" VALUES('982511173','table',3,1798942188297,3,'Maryam',8,NULL,'liar',NULL,11);
INSERT INTO "chat" VALUES('983876465','spectators',1,1798942195017,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('222099901','spectators',1,1798942195561,5,'Leila',10,NULL,'laugh','1 2 3',17);
INSERT INTO "chat" VALUES('222099901','spectators',2,1798942195592,5,'Leila',10,NULL,'laugh','1 2 3',17);
INSERT INTO "chat" VALUES('826541738','table',1,1798942199151,1,'Sara',5,'Good game, says 0',NULL,NULL,7);
INSERT INTO "chat" VALUES('826541738','table',2,1798942199156,2,'Nima',2,'Good game, says 1',NULL,NULL,7);
INSERT INTO "chat" VALUES('826541738','table',4,1798942199161,3,'Removed',8,'Good game, says 2',NULL,NULL,7);
INSERT INTO "chat" VALUES('826541738','table',6,1798942199174,5,'Left',10,'Good game, says 4',NULL,NULL,7);
CREATE TABLE claims (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "claims" VALUES('826541738','2643af2da4dd6c93228a4b4820ee6bb6','{"number":1,"member":1,"at":1798942199541,"seniors":6,"agreed":[],"approved_by":null}');
CREATE TABLE dailies (
	person VARCHAR(64) NOT NULL, 
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	code VARCHAR(9) NOT NULL, 
	score INTEGER, 
	PRIMARY KEY (person, day, game), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "dailies" VALUES('d94027f68e42187cbbefb99fe5b69892',739984,'lady-and-tiger','990960571',0);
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
INSERT INTO "days" VALUES(20821,10,3);
CREATE TABLE deals (
	day INTEGER NOT NULL, 
	game VARCHAR(64) NOT NULL, 
	seed VARCHAR(64) NOT NULL, 
	PRIMARY KEY (day, game)
);
INSERT INTO "deals" VALUES(739984,'lady-and-tiger','8267bfeab937fb9e81aa776c35b658d739fbcf4ffabc10bfb64ebea8162b41ff');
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
INSERT INTO "devices" VALUES('7762baa39625b723b682231834dbd04c02f0e57578acc84dc718325ccc390412','1cfcdcb77cbf67b2f7f7efb71c7250d8','python-httpx/0.29.0',1798942184101,1798942184101);
INSERT INTO "devices" VALUES('df88c74e3ae82b044276f0afc3846dfef81ef8e94f9aa7e4909429f204e0c2f2','0bc1156929a623bf64d91d6b7c3ca25a','python-httpx/0.29.0',1798942184129,1798942184129);
INSERT INTO "devices" VALUES('51741c8a1da5cabee7a360f0ed0821afd8321cd0cb18ad5fae4a924b62154a3e','7e3dac46a86ef98e4e98288259cc266d','python-httpx/0.29.0',1798942188012,1798942188012);
INSERT INTO "devices" VALUES('c91b99ac33c573045cd885737aab870f70f50a5b17580cb9a487cb7e8dd55845','59ed9cc3926d94b729b4c4d1fa2cea7b','python-httpx/0.29.0',1798942188027,1798942188027);
INSERT INTO "devices" VALUES('4acadf6d5e40a21a1a4727c2239cfa17c6770a5bd89247bc2be4aac44ce7eb0f','ba02abf924b738c84521374110f0fbfe','python-httpx/0.29.0',1798942188036,1798942188036);
INSERT INTO "devices" VALUES('e64f1ad3192a054cb94a196490d17649cfda65be70a46ba82b446db1041968cf','c94d91c50fcde87d65931dbce7b6882f','python-httpx/0.29.0',1798942188044,1798942188044);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','cbf2e959916398c7a3d4009064c7d031','python-httpx/0.29.0',1798942188320,1798942188320);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','83a5bae8fdc3cd22a730391748021fbd','python-httpx/0.29.0',1798942188337,1798942188337);
INSERT INTO "devices" VALUES('bad4c948e61ce93a765f7a78c959f02b1fe88af466bb3da793e1d8c7c937c736','81ee663137045df0ad196487784d3cd7','python-httpx/0.29.0',1798942188412,1798942188412);
INSERT INTO "devices" VALUES('f4870b711c55f50fd3e419bfb27d5e84abea3d5176dd3ffdf8e9dd5a039f05e8','61fe5c197aebdfd7ace3ec2d1a6e43fd','python-httpx/0.29.0',1798942188424,1798942188424);
INSERT INTO "devices" VALUES('4eef07344747a962f637e646ced22021f320056dee22d6140026f3f2fec85f98','a7d3465ad12335e988e23d5d35e9fd3f','python-httpx/0.29.0',1798942194953,1798942194953);
INSERT INTO "devices" VALUES('50e3df9da855190b6ff3dc8327d58f62484b337a0584d405f071ce312fc44ce4','0d01de0496bb6108bbb541f0d4d374e2','python-httpx/0.29.0',1798942194972,1798942194972);
INSERT INTO "devices" VALUES('59c87f763e872fec0b36abcdf7f8ed30f54f6b52c0f88e40f48aecca1a274b2f','3f2afccbda0913ef146c185d5e1a55d1','python-httpx/0.29.0',1798942194982,1798942194982);
INSERT INTO "devices" VALUES('751fd1b3f68b2deb20215dedfd6feaf0ecf5383d2074addd69e0260198e4e231','b8c5d0a037ce74fd585aed280ee0eb60','python-httpx/0.29.0',1798942194995,1798942194995);
INSERT INTO "devices" VALUES('d5578c9c41ca85970228c46392c6f32919c8cb16e924b945a437efdaa70b4244','eddafc0a6bf683cc3150d3e41b8f3318','python-httpx/0.29.0',1798942195257,1798942195257);
INSERT INTO "devices" VALUES('b9df75fabdf8c540368637f15348edb88ebd4a564237fb29ecadc5a1a41acfc4','ae28097212e3fbc87833b7f34c4405ce','python-httpx/0.29.0',1798942195270,1798942195270);
INSERT INTO "devices" VALUES('cd581f4431a4a050b0c33c416543367d56ebbc404dcb4a9a0f2adeb11cf5da50','ac3dcfbc63ca8e506da2ae6bb0d607ab','python-httpx/0.29.0',1798942195279,1798942195279);
INSERT INTO "devices" VALUES('b6f5f147a4fe69393997965f9be89cfe4d56eea85799937104404076977befc6','224b14574e0453aa240ae2c1263bdfa2','python-httpx/0.29.0',1798942195299,1798942195299);
INSERT INTO "devices" VALUES('f7e6d536e14f29178adb3569fec386246428b880f425ab89a404c534e029c8d5','ba289827689ff7d6d2617f4d2fd08e14','python-httpx/0.29.0',1798942195314,1798942195314);
INSERT INTO "devices" VALUES('be505b7ede73f3ac8c48bd835681ad05cc20575a8caabf2d75da85c23e218b9d','99690aeed58887b36dcb7cd733adb156','python-httpx/0.29.0',1798942195328,1798942195328);
INSERT INTO "devices" VALUES('1ed68e61c0945c0b0423d8460e18adc7823f1daf6299f2a0e298a399549bd929','9736584098cbac5e859cbe9758794c59','python-httpx/0.29.0',1798942195341,1798942195341);
INSERT INTO "devices" VALUES('15a02c1708ff1ee82ec8e6661c4de7f709afbf98d1f2fa605ab2b18efd5a9abc','aaa6563c0096da3d2d9c7361e9cc8352','python-httpx/0.29.0',1798942195353,1798942195353);
INSERT INTO "devices" VALUES('1ad68439060bb901311ef3f547889996844c1c73a164bfe5904aa7d1fa835649','3fab916bb3b6531e26bb0f3a24dae726','python-httpx/0.29.0',1798942195371,1798942195371);
INSERT INTO "devices" VALUES('11d3b2ace4d9c3574541a16a5807733cdb03bc5c9789b03bdf538ccb3c572855','b71885fa0922f9a7eb89bf2227bf7d9d','python-httpx/0.29.0',1798942195387,1798942195387);
INSERT INTO "devices" VALUES('cecebe3da3f290acec75f8c48d1a8bb1e7553a8ab130d935823aa4523ecb6cca','11ff846b74565026e345381d61430bdc','python-httpx/0.29.0',1798942195609,1798942195609);
INSERT INTO "devices" VALUES('54b63331c45a56ceadcf60c440e540eff02646296e3809fca255ebe7079f9d4e','403282c242cab17bc9681daafb6c2510','python-httpx/0.29.0',1798942195622,1798942195622);
INSERT INTO "devices" VALUES('bd967371578fe1395719c858f7b9ee45abb482ec9ab12c32c44bae8564d29bd3','e89301918d09f237ad1eb5b7232c975e','python-httpx/0.29.0',1798942195634,1798942195634);
INSERT INTO "devices" VALUES('1e87106e1a40c671a87384ac0c5c87985a44a9985b2d20d1c65e1adff3b2b4fc','0c122433d769dda56a77f646397a2c0c','python-httpx/0.29.0',1798942195646,1798942195646);
INSERT INTO "devices" VALUES('076e11b8b3613b49bb695779b9ced26266efb98127de1580f4374d45bf5f30b6','6864053175d2e56d2c6adc0b394f03ce','python-httpx/0.29.0',1798942195658,1798942195658);
INSERT INTO "devices" VALUES('fe07e094500887adcb6744fcb8571138039eec64a2b07ab7088a99a6922fb8e8','14b31b2c9a04131ca89651955a804d9b','python-httpx/0.29.0',1798942198864,1798942198864);
INSERT INTO "devices" VALUES('76547e54a45c2302c143d681ae3eeff96aa60b6e8f941a96120f8b14cbbae850','5ebe32472a3967c1ee693060d23521f8','python-httpx/0.29.0',1798942198875,1798942198875);
INSERT INTO "devices" VALUES('c31ed022148ed3e3cefb5010185a1ab69d617a0ef88368cd81c682c13f533b6f','4af54444a485c49a82327b8d3ee30949','python-httpx/0.29.0',1798942198885,1798942198885);
INSERT INTO "devices" VALUES('8d836e5ca5ade3717cf7829acd3fec8dd678f03cfd6dc3361d85d7a7d09e3a50','24de84fbb2a0669c705e207a80fbca51','python-httpx/0.29.0',1798942198893,1798942198893);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','e90086c83f1a2323eb00888307e0086c','python-httpx/0.29.0',1798942199050,1798942199050);
INSERT INTO "devices" VALUES('dbbcb89abfba60f842e68398110c403b3f46f3cc053c7bf57535f72425b9ebb6','a292b38489e1a8ac2aa77d981b88fd4f','python-httpx/0.29.0',1798942199064,1798942199064);
INSERT INTO "devices" VALUES('415467d15ac866d15d62919640dc0d9d7a9f7e3df66d4c529b0f501fc93b187c','5ee882d25aef6508369cbadc9a352a77','python-httpx/0.29.0',1798942199073,1798942199073);
INSERT INTO "devices" VALUES('ffd004c33971f0db410f02f56339d99bb6546e784ad9baf8a24a65fb0ef4936b','7fba96486bf2e792e0a50004fb8c08a4','python-httpx/0.29.0',1798942199082,1798942199082);
INSERT INTO "devices" VALUES('c84b12ff533a6a25c2c8fa2e0808962d1216afaf5a793f8b2d141dd99179861e','49a58f795b7f6cd18f5dc4018b45af09','python-httpx/0.29.0',1798942199091,1798942199091);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','e90086c83f1a2323eb00888307e0086c','python-httpx/0.29.0',1798942199229,1798942199229);
INSERT INTO "devices" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','2643af2da4dd6c93228a4b4820ee6bb6','python-httpx/0.29.0',1798942199537,1798942199537);
INSERT INTO "devices" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','d94027f68e42187cbbefb99fe5b69892','python-httpx/0.29.0',1798942199566,1798942199566);
INSERT INTO "devices" VALUES('ec7585c8bad1f73578731ec2b971f047b76f6430e019f9309b1fb38adf4e306f','f9603b7b3dbf625415160ac91dfa4503','python-httpx/0.29.0',1798942200148,1798942200148);
INSERT INTO "devices" VALUES('15a8396f9431718ff7a358efc4e5df5c24a2fa2a89fdc4916c103548eefbaa60','684e7df23a0da4e87f24fcf74fbbf5ab','python-httpx/0.29.0',1798942200167,1798942200167);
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
INSERT INTO "events" VALUES('513013155',1,1,1798942187353,'clock_extended','{"by_ms":3165}');
INSERT INTO "events" VALUES('513013155',1,2,1798942187367,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('982511173',1,1,1798942188062,'move_made','{"turn":1,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,2,1798942188066,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,3,1798942188071,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,4,1798942188075,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,5,1798942188079,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cat","cheese","cat","cat","cheese","cat","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('982511173',1,6,1798942188084,'move_made','{"turn":3,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,7,1798942188089,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,8,1798942188093,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,9,1798942188097,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,10,1798942188101,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cat","cheese","cheese","cat","cat","cat","cheese","cat","cheese","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('982511173',1,11,1798942188107,'move_made','{"turn":5,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,12,1798942188118,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,13,1798942188122,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,14,1798942188125,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[{"label":"deck after round 3","items":["cat","cat","cheese","cat","cheese","cheese","cat","cheese","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('982511173',1,15,1798942188131,'move_made','{"turn":7,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,16,1798942188137,'move_made','{"turn":8,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,17,1798942188141,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,18,1798942188146,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,19,1798942188154,'move_made','{"turn":9,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,20,1798942188161,'move_made','{"turn":10,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',1,21,1798942188166,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,1,1798942188187,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,2,1798942188196,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,3,1798942188202,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,4,1798942188208,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,5,1798942188214,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,6,1798942188219,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,7,1798942188224,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,8,1798942188230,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,9,1798942188235,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,10,1798942188240,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,11,1798942188246,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,12,1798942188251,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,13,1798942188256,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,14,1798942188261,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,15,1798942188267,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',2,16,1798942188273,'move_made','{"turn":16,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,1,1798942188371,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,2,1798942188376,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,3,1798942188381,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,4,1798942188385,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,5,1798942188389,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cat","cheese","cat","cat","cheese","cheese","cheese","cheese","cat","cheese","cheese","cheese","cheese","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('982511173',3,6,1798942188395,'move_made','{"turn":3,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,7,1798942188400,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('982511173',3,8,1798942188404,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('597690559',1,1,1798942188440,'move_made','{"turn":1,"seat":1,"move":"place 2 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('597690559',1,2,1798942191447,'move_made','{"turn":2,"seat":0,"move":"place 1 yellow","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('597690559',1,3,1798942191448,'move_made','{"turn":3,"seat":1,"move":"place 2 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('597690559',1,4,1798942194886,'clock_restarted','{}');
INSERT INTO "events" VALUES('597690559',1,5,1798942194931,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('597690559',1,6,1798942194935,'clock_resumed','{}');
INSERT INTO "events" VALUES('597690559',1,7,1798942194942,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('597690559',1,8,1798942194945,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('597690559',1,9,1798942194948,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('983876465',1,1,1798942195015,'move_made','{"turn":1,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,2,1798942195016,'move_made','{"turn":1,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,3,1798942195031,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,4,1798942195038,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,5,1798942195041,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,6,1798942195049,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,7,1798942195051,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,8,1798942195052,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,9,1798942195089,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,10,1798942195091,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,11,1798942195092,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,12,1798942195128,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 4","items":["cat","cat","cat","cheese","cat","cat","cheese","cat","cheese","cat","cheese","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('983876465',1,13,1798942195130,'move_made','{"turn":5,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,14,1798942195132,'move_made','{"turn":5,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,15,1798942195169,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('983876465',1,16,1798942195174,'move_made','{"turn":5,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,17,1798942195177,'bots_hurried','{}');
INSERT INTO "events" VALUES('983876465',1,18,1798942195177,'clock_resumed','{}');
INSERT INTO "events" VALUES('983876465',1,19,1798942195179,'move_made','{"turn":6,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,20,1798942195181,'move_made','{"turn":6,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,21,1798942195183,'move_made','{"turn":7,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,22,1798942195184,'move_made','{"turn":7,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,23,1798942195186,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,24,1798942195187,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,25,1798942195188,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,26,1798942195189,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,27,1798942195191,'move_made','{"turn":10,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,28,1798942195192,'move_made','{"turn":10,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,29,1798942195193,'move_made','{"turn":11,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,30,1798942195194,'move_made','{"turn":11,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,31,1798942195196,'move_made','{"turn":12,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,32,1798942195197,'move_made','{"turn":12,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,33,1798942195198,'move_made','{"turn":13,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,34,1798942195199,'move_made','{"turn":13,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,35,1798942195201,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,36,1798942195202,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cat","cat","cheese","cat","cat","cheese","cat","cat","cheese","cat","cheese","cheese","cheese","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('983876465',1,37,1798942195203,'move_made','{"turn":15,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,38,1798942195204,'move_made','{"turn":15,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,39,1798942195206,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,40,1798942195207,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,41,1798942195208,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,42,1798942195209,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,43,1798942195210,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,44,1798942195211,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,45,1798942195213,'move_made','{"turn":19,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,46,1798942195215,'move_made','{"turn":19,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,47,1798942195219,'move_made','{"turn":20,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,48,1798942195220,'move_made','{"turn":20,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,49,1798942195221,'move_made','{"turn":21,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,50,1798942195222,'move_made','{"turn":21,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,51,1798942195224,'move_made','{"turn":22,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,52,1798942195225,'move_made','{"turn":22,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,53,1798942195226,'move_made','{"turn":23,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,54,1798942195227,'move_made','{"turn":23,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,55,1798942195229,'move_made','{"turn":24,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,56,1798942195230,'move_made','{"turn":24,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,57,1798942195231,'move_made','{"turn":25,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,58,1798942195232,'move_made','{"turn":25,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,59,1798942195234,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,60,1798942195235,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,61,1798942195236,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,62,1798942195237,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,63,1798942195239,'move_made','{"turn":28,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,64,1798942195240,'move_made','{"turn":28,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,65,1798942195241,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('983876465',1,66,1798942195244,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('630169456',1,1,1798942195292,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('630169456',1,2,1798942195296,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('183695301',1,1,1798942195436,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,2,1798942195443,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,3,1798942195449,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,4,1798942195453,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,5,1798942195460,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,6,1798942195464,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,7,1798942195468,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('183695301',1,8,1798942195473,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,1,1798942195490,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,2,1798942195495,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,3,1798942195502,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,4,1798942195508,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,5,1798942195512,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,6,1798942195516,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,7,1798942195521,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,8,1798942195525,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,9,1798942195530,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('750318501',1,10,1798942195535,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('222099901',1,1,1798942195570,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('222099901',1,2,1798942195574,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('222099901',1,3,1798942195578,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('222099901',1,4,1798942195600,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,1,1798942195701,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,2,1798942195705,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,3,1798942195709,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,4,1798942195713,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,5,1798942195727,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,6,1798942195731,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,7,1798942195735,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,8,1798942195739,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,9,1798942195744,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,10,1798942195748,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,11,1798942195752,'move_made','{"turn":3,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('881609286',1,12,1798942195757,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('706952386',1,1,1798942198800,'move_made','{"turn":1,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('706952386',1,2,1798942198805,'move_made','{"turn":2,"seat":1,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('706952386',1,3,1798942198814,'move_made','{"turn":3,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('706952386',1,4,1798942198821,'move_made','{"turn":4,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('732503686',1,1,1798942198839,'move_made','{"turn":1,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('732503686',1,2,1798942198849,'move_made','{"turn":2,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('732503686',1,3,1798942198860,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('942651350',1,1,1798942198912,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,2,1798942198918,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,3,1798942198922,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,4,1798942198922,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('942651350',1,5,1798942198926,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[{"label":"card 2","items":["cat","cheese"]}]}');
INSERT INTO "events" VALUES('942651350',1,6,1798942198931,'move_made','{"turn":3,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,7,1798942198937,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,8,1798942198941,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,9,1798942198941,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('942651350',1,10,1798942198946,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[{"label":"card 3","items":["cat","cheese"]}]}');
INSERT INTO "events" VALUES('942651350',1,11,1798942198952,'move_made','{"turn":5,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,12,1798942198959,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,13,1798942198963,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,14,1798942198963,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('942651350',1,15,1798942198968,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[{"label":"card 4","items":["cheese","cat"]}]}');
INSERT INTO "events" VALUES('942651350',1,16,1798942198976,'move_made','{"turn":7,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,17,1798942198987,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,18,1798942198991,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',1,19,1798942198991,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('942651350',1,20,1798942198997,'move_made','{"turn":8,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,1,1798942199012,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,2,1798942199016,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,3,1798942199020,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,4,1798942199020,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('942651350',2,5,1798942199025,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[{"label":"card 2","items":["cat","cheese"]}]}');
INSERT INTO "events" VALUES('942651350',2,6,1798942199031,'move_made','{"turn":3,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,7,1798942199037,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,8,1798942199041,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942651350',2,9,1798942199041,'last_called','{"within_ms":20000}');
INSERT INTO "events" VALUES('942651350',2,10,1798942199047,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('826541738',1,1,1798942199106,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,2,1798942199110,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,3,1798942199113,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,4,1798942199118,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,5,1798942199121,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,6,1798942199127,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,7,1798942199130,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,8,1798942199134,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,9,1798942199138,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('826541738',1,10,1798942199145,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,1,1798942199597,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,2,1798942199599,'move_made','{"turn":2,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,3,1798942199604,'move_made','{"turn":3,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,4,1798942199606,'move_made','{"turn":4,"seat":1,"move":"place 3 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,5,1798942199611,'move_made','{"turn":5,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,6,1798942199613,'move_made','{"turn":6,"seat":1,"move":"place 3 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,7,1798942199618,'move_made','{"turn":7,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,8,1798942199620,'move_made','{"turn":8,"seat":1,"move":"place 1 green","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,9,1798942199625,'move_made','{"turn":9,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,10,1798942199627,'move_made','{"turn":10,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,11,1798942199632,'move_made','{"turn":11,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,12,1798942199634,'move_made','{"turn":12,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,13,1798942199639,'move_made','{"turn":13,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,14,1798942199641,'move_made','{"turn":14,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,15,1798942199646,'move_made','{"turn":15,"seat":0,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,16,1798942199648,'move_made','{"turn":16,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,17,1798942199653,'move_made','{"turn":17,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,18,1798942199655,'move_made','{"turn":18,"seat":1,"move":"place 1 yellow","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,19,1798942199660,'move_made','{"turn":19,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('990960571',1,20,1798942199662,'move_made','{"turn":20,"seat":1,"move":"place 2 yellow","by":"bot","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('513013155','1cfcdcb77cbf67b2f7f7efb71c7250d8',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('513013155','0bc1156929a623bf64d91d6b7c3ca25a',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('982511173','7e3dac46a86ef98e4e98288259cc266d',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('982511173','59ed9cc3926d94b729b4c4d1fa2cea7b',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('982511173','ba02abf924b738c84521374110f0fbfe',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('982511173','c94d91c50fcde87d65931dbce7b6882f',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('982511173','cbf2e959916398c7a3d4009064c7d031',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('982511173','83a5bae8fdc3cd22a730391748021fbd',3,'active','{"member":3,"state":"active","claimed_at":1798942188348,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('597690559','81ee663137045df0ad196487784d3cd7',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('597690559','61fe5c197aebdfd7ace3ec2d1a6e43fd',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('860084667','a7d3465ad12335e988e23d5d35e9fd3f',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('860084667','0d01de0496bb6108bbb541f0d4d374e2',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('983876465','3f2afccbda0913ef146c185d5e1a55d1',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('983876465','b8c5d0a037ce74fd585aed280ee0eb60',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('630169456','eddafc0a6bf683cc3150d3e41b8f3318',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('630169456','ae28097212e3fbc87833b7f34c4405ce',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('630169456','ac3dcfbc63ca8e506da2ae6bb0d607ab',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','224b14574e0453aa240ae2c1263bdfa2',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','ba289827689ff7d6d2617f4d2fd08e14',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','99690aeed58887b36dcb7cd733adb156',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','9736584098cbac5e859cbe9758794c59',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','aaa6563c0096da3d2d9c7361e9cc8352',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','3fab916bb3b6531e26bb0f3a24dae726',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('658239801','b71885fa0922f9a7eb89bf2227bf7d9d',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('952452786','11ff846b74565026e345381d61430bdc',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('952452786','403282c242cab17bc9681daafb6c2510',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('952452786','e89301918d09f237ad1eb5b7232c975e',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('952452786','0c122433d769dda56a77f646397a2c0c',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('952452786','6864053175d2e56d2c6adc0b394f03ce',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('942651350','14b31b2c9a04131ca89651955a804d9b',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('942651350','5ebe32472a3967c1ee693060d23521f8',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('942651350','4af54444a485c49a82327b8d3ee30949',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('942651350','24de84fbb2a0669c705e207a80fbca51',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('826541738','e90086c83f1a2323eb00888307e0086c',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('826541738','a292b38489e1a8ac2aa77d981b88fd4f',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('826541738','5ee882d25aef6508369cbadc9a352a77',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('826541738','49a58f795b7f6cd18f5dc4018b45af09',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('826541738','2643af2da4dd6c93228a4b4820ee6bb6',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('990960571','d94027f68e42187cbbefb99fe5b69892',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('708950275','f9603b7b3dbf625415160ac91dfa4503',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
INSERT INTO "grants" VALUES('708950275','684e7df23a0da4e87f24fcf74fbbf5ab',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	use TEXT, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('513013155',6,'{"code":"513013155","created_at":1798942184105,"invitation":"6d2d5af67ea04073a79b59fac5b35273","next_member":4,"host":1,"acting_host":null,"lineups":{"513013155":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"lady-and-tiger":[1,2]},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('982511173',20,'{"code":"982511173","created_at":1798942188014,"invitation":"8761a5480b26f57c371e73332a413746","next_member":5,"host":2,"acting_host":null,"lineups":{"982511173":[1,3,4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4],"lady-and-tiger":[1,2]},"ready":{},"next_claim":3,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('597690559',5,'{"code":"597690559","created_at":1798942188414,"invitation":"2264cb7d9ed71627863ccc45a279b2f0","next_member":4,"host":1,"acting_host":null,"lineups":{"597690559":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('860084667',2,'{"code":"860084667","created_at":1798942194956,"invitation":"4f4bcccc6015d94f633cd3797348fdef","next_member":3,"host":1,"acting_host":null,"lineups":{"860084667":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('983876465',7,'{"code":"983876465","created_at":1798942194984,"invitation":"6227141ccadbafd93077a6d17a88e131","next_member":5,"host":1,"acting_host":null,"lineups":{"983876465":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1]},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('630169456',5,'{"code":"630169456","created_at":1798942195259,"invitation":"01ee2ae8d6d90c6dcc913cc3af6cc6a3","next_member":4,"host":1,"acting_host":null,"lineups":{"630169456":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('658239801',17,'{"code":"658239801","created_at":1798942195301,"invitation":"cc4b544c7bf2797da4cc2a7108d36954","next_member":8,"host":1,"acting_host":null,"lineups":{"658239801":[],"222099901":[1,2,3]},"queue":[6,5,7,4],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4,5,6,7]},"ready":{},"next_claim":1,"announcement":{"number":14,"text":"Dinner!"},"deals":[{"at":1798942195417,"tables":[[6,1,3,5],[7,4,2]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('952452786',14,'{"code":"952452786","created_at":1798942195610,"invitation":"ea11c1d73e49ccaf61241ae11d303989","next_member":6,"host":1,"acting_host":null,"lineups":{"952452786":[5],"706952386":[2,3],"732503686":[1,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"stood_down":[3],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4],"lady-and-tiger":[2,3]},"ready":{},"next_claim":1,"announcement":null,"deals":[{"at":1798942195688,"tables":[[1,2,4,3]]},{"at":1798942198765,"tables":[[2,3],[1,4]]}],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('942651350',7,'{"code":"942651350","created_at":1798942198865,"invitation":"2530dd3892a681a88a50a586a903c0f5","next_member":5,"host":1,"acting_host":null,"lineups":{"942651350":[1,2,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-party":[1,2,3,4]},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('826541738',15,'{"code":"826541738","created_at":1798942199052,"invitation":"10b4d9f8b79e82ac3608b9c47345095e","next_member":6,"host":1,"acting_host":null,"lineups":{"826541738":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{"cheese-thief":[1,2,3,4,5]},"ready":{},"next_claim":2,"announcement":null,"deals":[],"rewrites":1,"daily":null,"practice":null,"is_closed":false}',NULL);
INSERT INTO "groups" VALUES('990960571',1,'{"code":"990960571","created_at":1798942199569,"invitation":"e2dfc3d012677d5cbcc454276eb4d198","next_member":3,"host":1,"acting_host":null,"lineups":{"990960571":[1,2]},"queue":[],"options":{"locked":true,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":{"day":739984,"ends_at":1799008200000},"practice":null,"is_closed":false}','daily');
INSERT INTO "groups" VALUES('708950275',3,'{"code":"708950275","created_at":1798942200152,"invitation":"a280c5fb9c4517c9feff7014d6e22d71","next_member":3,"host":1,"acting_host":null,"lineups":{"708950275":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0,"zone":"Asia/Tehran","every_weeks":null,"dates_missed":0},"rsvps":{},"stood_down":[],"doors_opened_at":null,"played":{},"ready":{},"next_claim":1,"announcement":null,"deals":[],"rewrites":0,"daily":null,"practice":null,"is_closed":true}',NULL);
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('826541738','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','10b4d9f8b79e82ac3608b9c47345095e',1798942199247);
CREATE TABLE link_devices (
	device VARCHAR(64) NOT NULL, 
	link VARCHAR(64) NOT NULL, 
	PRIMARY KEY (device, link), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE, 
	FOREIGN KEY(link) REFERENCES links (hash) ON DELETE CASCADE
);
INSERT INTO "link_devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','b55f52700d7402485f77c0f1bfb996f79b0711a690e6581792f5525bb5757bd8');
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('b55f52700d7402485f77c0f1bfb996f79b0711a690e6581792f5525bb5757bd8','e90086c83f1a2323eb00888307e0086c',NULL);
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
INSERT INTO "matches" VALUES('513013155',1,'513013155','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"0ff893ad1d26807b6bff135464a93a8a377400029b75c7bbf7c6fde98f795502","draws":[{"label":"doubled colours","items":["blue","yellow","green","red"]},{"label":"action cards","items":["yellow","blue","green","yellow","red","blue"]},{"label":"goal cards","items":["green","blue","yellow","red"]},{"label":"first player","items":["1","0"]}],"started_at":1798942184157,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798942187367,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"counts":{"weaver":[0,0],"sly":[0,0],"exposed":[0,0]},"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null,"is_slow":true,"highlight":null}');
INSERT INTO "matches" VALUES('982511173',1,'982511173','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"f954b0b3c82561d2e784e5395bf055d16c36fed0ec9911baa1b33ad9bfd98f0c","draws":[{"label":"mouse cards","items":["2","4","3","1"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","1","0","3"]}],"started_at":1798942188051,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798942188166,'{"game":"cheese-thief","result":{"winners":[0],"scores":[0,0,0,0],"resigned":null},"counts":{"liar":[1,1,2,0],"trusting":[1,4,2,1],"detective":[2,0,0,0],"honest":[0,0,0,1],"unlucky":[1,2,2,2]},"habits":[{"kind":"lies","seat":0,"times":1,"chances":2},{"kind":"believed","seat":0,"times":3,"chances":3},{"kind":"believes","seat":0,"times":1,"chances":3},{"kind":"lies","seat":1,"times":1,"chances":1},{"kind":"believed","seat":1,"times":1,"chances":2},{"kind":"believes","seat":1,"times":4,"chances":4},{"kind":"lies","seat":2,"times":1,"chances":1},{"kind":"believed","seat":2,"times":2,"chances":3},{"kind":"believes","seat":2,"times":2,"chances":3},{"kind":"lies","seat":3,"times":0,"chances":1},{"kind":"believed","seat":3,"times":2,"chances":3},{"kind":"believes","seat":3,"times":1,"chances":1}],"places":[1,2,3,4],"points":[100,67,33,0],"round":null,"is_slow":false,"highlight":{"kind":"knockout","seat":0,"others":[1],"when":5,"count":0}}');
INSERT INTO "matches" VALUES('982511173',2,'982511173','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"386db9c6111a9ce74f90e29776e72990dadcf55fd838e0595b9ead76b9466f1f","draws":[{"label":"doubled colours","items":["yellow","blue","red","green"]},{"label":"action cards","items":["yellow","red","yellow","blue","blue","green"]},{"label":"goal cards","items":["green","yellow","red","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798942188179,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798942188273,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[2,-2],"resigned":null},"counts":{"weaver":[0,1],"sly":[4,1],"exposed":[1,3]},"habits":[{"kind":"bluffs","seat":0,"times":5,"chances":7},{"kind":"caught","seat":0,"times":1,"chances":5},{"kind":"goal","seat":0,"times":1,"chances":1},{"kind":"bluffs","seat":1,"times":4,"chances":7},{"kind":"caught","seat":1,"times":3,"chances":4},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,2],"points":[100,0],"round":null,"is_slow":false,"highlight":{"kind":"unpunished","seat":0,"others":[],"when":0,"count":4}}');
INSERT INTO "matches" VALUES('982511173',3,'982511173','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"72777f36759082294d97b65812b89832a396281cfe1717d3670002f8596b9f9f","draws":[{"label":"mouse cards","items":["4","1","2","3"]},{"label":"deck","items":["cat","cheese","cat","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cat","cheese"]},{"label":"first informer","items":["1","3","0","2"]}],"started_at":1798942188360,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('597690559',1,'597690559','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"908fb69d9a58e7e07fc2b04ae9ead73b79e60dc0014a8eff502d9e7cefd84706","draws":[{"label":"doubled colours","items":["blue","green","yellow","red"]},{"label":"action cards","items":["red","green","blue","blue","green","yellow"]},{"label":"goal cards","items":["yellow","red","green","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798942188437,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('983876465',1,'983876465','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"fa9fe3a81d77f26f45d1671b94a2f1c82068a89189d426bdbf41ae8812d71b7b","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cheese","cheese","cheese","cat","cat","cat","cheese","cheese","cat","cat","cat","cheese","cheese","cheese","cat","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798942195011,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798942195244,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,10,10],"resigned":null},"counts":{"liar":[0,0,0],"trusting":[0,0,0],"detective":[0,0,0],"honest":[0,0,0],"unlucky":[2,0,0]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,1,2],"points":[0,100,50],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0],"when":5,"count":0}}');
INSERT INTO "matches" VALUES('630169456',1,'630169456','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"e430827bc267a437d4a697309ed3b7043f9330cbc62d8726e48f5f40b0a0cb88","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cheese","cheese","cat","cat","cheese","cat","cat","cheese","cat","cat","cat","cat","cat","cheese","cat","cheese","cheese","cheese"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798942195287,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('183695301',1,'658239801','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"0a054e3f0d25c780ce6b5bfadc1b4d5964fad5d8192afb8ec7763adbded9f756","draws":[{"label":"mouse cards","items":["3","1","4","2"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","2","3","1"]}],"started_at":1798942195424,"restored":false,"round":null}','[{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null}]',1798942195473,'{"game":"cheese-thief","result":{"winners":[3],"scores":[0,0,0,1],"resigned":null},"counts":{"liar":[0,0,0,0],"trusting":[0,0,0,0],"detective":[0,0,0,0],"honest":[0,0,0,0],"unlucky":[1,1,1,0]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,2,1],"points":[33,33,33,100],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1,2],"when":1,"count":0}}');
INSERT INTO "matches" VALUES('750318501',1,'658239801','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"a5ac0d4b19abd06be1967033e97a0843db15ec3eb930c8e60ecf8e5aad8082ec","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798942195424,"restored":false,"round":null}','[{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null}]',1798942195535,'{"game":"cheese-thief","result":{"winners":[0],"scores":[0,0,0],"resigned":null},"counts":{"liar":[0,0,0],"trusting":[0,0,0],"detective":[0,0,0],"honest":[0,0,0],"unlucky":[1,2,2]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[1,2,3],"points":[100,50,0],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1],"when":4,"count":0}}');
INSERT INTO "matches" VALUES('222099901',1,'658239801','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"9ed445336b35de1051306bbac4f7593df881e6cd5e6609b8f5d718e76099ce0f","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","2","0"]}],"started_at":1798942195554,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('881609286',1,'952452786','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"f16df50e6ce5d618949b62cdce54c0626a45eacecc932fa8e524621c9725e38d","draws":[{"label":"mouse cards","items":["1","2","4","3"]},{"label":"deck","items":["cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","3","0","2"]}],"started_at":1798942195688,"restored":false,"round":{"night":1798942195688,"number":1,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798942195757,'{"game":"cheese-thief","result":{"winners":[3],"scores":[0,0,0,1],"resigned":null},"counts":{"liar":[0,0,0,0],"trusting":[0,0,0,0],"detective":[0,0,0,0],"honest":[0,0,0,0],"unlucky":[2,2,2,0]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,2,1],"points":[33,33,33,100],"round":{"night":1798942195688,"number":1,"is_final":false},"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1,2],"when":3,"count":0}}');
INSERT INTO "matches" VALUES('706952386',1,'952452786','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"f7332e6d5c5128a00e8f72aa66aebb0063102708a147dbebb2f2a3d95d3e2559","draws":[{"label":"doubled colours","items":["blue","green","red","yellow"]},{"label":"action cards","items":["green","yellow","red","blue","green","blue"]},{"label":"goal cards","items":["red","blue","green","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798942198765,"restored":false,"round":{"night":1798942195688,"number":2,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',1798942198821,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"counts":{"weaver":[0,0],"sly":[1,1],"exposed":[0,0]},"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798942195688,"number":2,"is_final":false},"is_slow":false,"highlight":{"kind":"unpunished","seat":0,"others":[],"when":0,"count":1}}');
INSERT INTO "matches" VALUES('732503686',1,'952452786','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"8ca021d8b9f5bd481307046ccd9ce490c5a5da82a6780ac50bbaecd997d3240a","draws":[{"label":"doubled colours","items":["green","red","yellow","blue"]},{"label":"action cards","items":["yellow","red","green","red","green","blue"]},{"label":"goal cards","items":["blue","red","yellow","green"]},{"label":"first player","items":["1","0"]}],"started_at":1798942198765,"restored":false,"round":{"night":1798942195688,"number":2,"is_final":false}}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('942651350',1,'942651350','{"game":"cheese-party","rules_version":1,"house_rules":{"laps":"one","last_call":"on"},"turn_seconds":0,"seed":"4b21494fb2202f5ccefeeabf4f0e16888152c7c8f92938b47c9f0d94a67f4edb","draws":[{"label":"informers","items":["3","1","2","0"]},{"label":"looks","items":["25","30","21","38","26","15","37","31","1","34","39","11","13","14","22","2","12","20","10","44","40","3","4","9","24","35","27","36","46","49","7","8","18","32","43","48","29","33","16","47","42","28","45","6","19","5","23","41","50","17"]},{"label":"doings","items":["49","33","41","13","18","20","47","21","2","32","22","23","42","15","6","24","5","1","28","14","46","31","16","12","26","43","34","7","48","35","10","17","39","50","11","29","19","45","3","9","38","44","30","27","25","37","4","36","40","8"]},{"label":"card 1","items":["cat","cheese"]}],"started_at":1798942198900,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798942198997,'{"game":"cheese-party","result":{"winners":[2],"scores":[4,4,6,4],"resigned":null},"counts":{"liar":[2,0,2,2],"detective":[1,2,2,1],"doubted":[0,0,0,0]},"habits":[],"places":[2,4,1,2],"points":[50,0,100,50],"round":null,"is_slow":false,"highlight":{"kind":"lie_on_cheese","seat":0,"others":[1,3],"when":4,"count":3}}');
INSERT INTO "matches" VALUES('942651350',2,'942651350','{"game":"cheese-party","rules_version":1,"house_rules":{"laps":"one","last_call":"on"},"turn_seconds":0,"seed":"1f932f4547c4af5dad9c8003685495c8a14c940475f05bb187f0367dffcb72e0","draws":[{"label":"informers","items":["0","1","2","3"]},{"label":"looks","items":["47","40","44","13","20","21","14","39","10","48","38","28","29","4","15","18","3","36","34","25","46","23","31","2","8","7","5","11","33","22","12","16","27","43","45","6","24","19","49","42","41","37","26","9","17","30","32","50","1","35"]},{"label":"doings","items":["1","20","44","38","39","50","23","2","11","19","18","14","4","45","8","10","47","21","41","16","40","24","37","33","42","48","9","15","35","32","17","3","29","36","30","31","43","13","25","5","26","12","22","49","7","46","28","27","6","34"]},{"label":"card 1","items":["cat","cheese"]}],"started_at":1798942199004,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('826541738',1,'826541738','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"e6c6910c32d03702ebdc1cb5aa1e4c028bacb1b2f256b2c248d2c638861018a0","draws":[{"label":"mouse cards","items":["1","5","3","2","4"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","0","3","2","4"]}],"started_at":1798942199099,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798942199145,'{"game":"cheese-thief","result":{"winners":[4],"scores":[0,0,1,1,2],"resigned":null},"counts":{"liar":[0,0,0,0,0],"trusting":[0,0,0,0,0],"detective":[0,0,0,0,0],"honest":[0,0,0,0,0],"unlucky":[1,1,0,1,0]},"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[4,4,2,2,1],"points":[13,13,63,63,100],"round":null,"is_slow":false,"highlight":{"kind":"ambush","seat":0,"others":[0,1,3],"when":1,"count":0}}');
INSERT INTO "matches" VALUES('990960571',1,'990960571','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"boldest"},"turn_seconds":0,"seed":"8267bfeab937fb9e81aa776c35b658d739fbcf4ffabc10bfb64ebea8162b41ff","draws":[{"label":"doubled colours","items":["blue","green","yellow","red"]},{"label":"action cards","items":["green","blue","blue","yellow","red","green"]},{"label":"goal cards","items":["green","yellow","blue","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798942199569,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',1798942199662,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-4,0],"resigned":null},"counts":{"weaver":[2,0],"sly":[2,4],"exposed":[6,0]},"habits":[{"kind":"bluffs","seat":0,"times":8,"chances":10},{"kind":"caught","seat":0,"times":6,"chances":8},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":4,"chances":10},{"kind":"caught","seat":1,"times":0,"chances":4},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[2,1],"points":[0,100],"round":null,"is_slow":false,"highlight":{"kind":"swing","seat":1,"others":[0],"when":8,"count":3}}');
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
INSERT INTO "members" VALUES('513013155',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942201263,4,NULL);
INSERT INTO "members" VALUES('513013155',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942201265,4,NULL);
INSERT INTO "members" VALUES('513013155',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798942184146,4,NULL);
INSERT INTO "members" VALUES('982511173',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942201280,5,NULL);
INSERT INTO "members" VALUES('982511173',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942201282,5,NULL);
INSERT INTO "members" VALUES('982511173',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798942201284,5,NULL);
INSERT INTO "members" VALUES('982511173',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798942201286,5,NULL);
INSERT INTO "members" VALUES('597690559',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942194930,4,NULL);
INSERT INTO "members" VALUES('597690559',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798942188429,3,'removed');
INSERT INTO "members" VALUES('597690559',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798942188434,4,NULL);
INSERT INTO "members" VALUES('860084667',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942201306,3,NULL);
INSERT INTO "members" VALUES('860084667',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942194979,3,NULL);
INSERT INTO "members" VALUES('983876465',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942195010,5,NULL);
INSERT INTO "members" VALUES('983876465',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942195016,5,NULL);
INSERT INTO "members" VALUES('983876465',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798942195004,4,NULL);
INSERT INTO "members" VALUES('983876465',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798942195007,5,NULL);
INSERT INTO "members" VALUES('630169456',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942195286,4,NULL);
INSERT INTO "members" VALUES('630169456',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942201325,4,NULL);
INSERT INTO "members" VALUES('630169456',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798942195285,4,'left');
INSERT INTO "members" VALUES('658239801',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942195398,8,NULL);
INSERT INTO "members" VALUES('658239801',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942195405,8,NULL);
INSERT INTO "members" VALUES('658239801',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798942195407,8,NULL);
INSERT INTO "members" VALUES('658239801',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798942195409,8,NULL);
INSERT INTO "members" VALUES('658239801',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798942195411,8,NULL);
INSERT INTO "members" VALUES('658239801',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798942195413,8,NULL);
INSERT INTO "members" VALUES('658239801',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798942195392,8,NULL);
INSERT INTO "members" VALUES('952452786',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942195668,6,NULL);
INSERT INTO "members" VALUES('952452786',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942195674,6,NULL);
INSERT INTO "members" VALUES('952452786',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798942195677,6,NULL);
INSERT INTO "members" VALUES('952452786',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798942195685,6,NULL);
INSERT INTO "members" VALUES('952452786',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798942195663,6,NULL);
INSERT INTO "members" VALUES('942651350',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942198899,5,NULL);
INSERT INTO "members" VALUES('942651350',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942198908,5,NULL);
INSERT INTO "members" VALUES('942651350',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798942198909,5,NULL);
INSERT INTO "members" VALUES('942651350',4,'{"id":4,"name":"نیما","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798942198898,5,NULL);
INSERT INTO "members" VALUES('826541738',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942199097,6,NULL);
INSERT INTO "members" VALUES('826541738',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942199108,6,NULL);
INSERT INTO "members" VALUES('826541738',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,8]]}',1798942199112,6,'removed');
INSERT INTO "members" VALUES('826541738',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798942199116,6,'erased');
INSERT INTO "members" VALUES('826541738',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,11]]}',1798942199096,6,'left');
INSERT INTO "members" VALUES('990960571',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942199579,3,NULL);
INSERT INTO "members" VALUES('990960571',2,'{"id":2,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798942199570,3,NULL);
INSERT INTO "members" VALUES('708950275',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798942200162,2,NULL);
INSERT INTO "members" VALUES('708950275',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798942200174,3,NULL);
CREATE TABLE nights (
	room VARCHAR(9) NOT NULL, 
	number INTEGER NOT NULL, 
	began_at BIGINT NOT NULL, 
	champions TEXT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, number), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "nights" VALUES('982511173',1,1798942188051,'','{"number":1,"began_at":1798942188051,"last_at":1798942188360,"planned_for":null,"programme":null,"matches":2,"shares":{"1":{"points":{"1":100,"2":100},"counts":{"cheese-thief lies":1,"cheese-thief liar":1,"cheese-thief trusting":1,"cheese-thief detective":2,"cheese-thief unlucky":1,"lady-and-tiger sly":4,"lady-and-tiger exposed":1},"best":[100,1,4]},"2":{"points":{"1":67,"2":0},"counts":{"cheese-thief lies":1,"cheese-thief liar":1,"cheese-thief trusting":4,"cheese-thief unlucky":2,"lady-and-tiger weaver":1,"lady-and-tiger sly":1,"lady-and-tiger exposed":3},"best":[67,2,4]},"3":{"points":{"1":33},"counts":{"cheese-thief lies":1,"cheese-thief liar":2,"cheese-thief trusting":2,"cheese-thief unlucky":2},"best":[33,3,4]},"4":{"points":{"1":0},"counts":{"cheese-thief trusting":1,"cheese-thief honest":1,"cheese-thief unlucky":2},"best":[0,4,4]}},"moment":{"room":"982511173","match":1,"game":"cheese-thief","highlight":{"kind":"knockout","seat":0,"others":[1],"when":5,"count":0},"seats":[1,2,3,4]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('597690559',1,1798942188437,'','{"number":1,"began_at":1798942188437,"last_at":1798942188437,"planned_for":null,"programme":null,"matches":0,"shares":{},"moment":null,"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('983876465',1,1798942195011,'','{"number":1,"began_at":1798942195011,"last_at":1798942195244,"planned_for":null,"programme":null,"matches":1,"shares":{"1":{"points":{"1":0},"counts":{"cheese-thief unlucky":2},"best":[0,3,3]}},"moment":{"room":"983876465","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0],"when":5,"count":0},"seats":[1,{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('630169456',1,1798942195287,'','{"number":1,"began_at":1798942195287,"last_at":1798942195287,"planned_for":null,"programme":null,"matches":0,"shares":{},"moment":null,"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('658239801',1,1798942195424,'5 7','{"number":1,"began_at":1798942195424,"last_at":1798942195535,"planned_for":null,"programme":null,"matches":2,"shares":{"6":{"points":{"1":33},"counts":{"cheese-thief unlucky":1},"best":[33,2,4]},"1":{"points":{"1":33},"counts":{"cheese-thief unlucky":1},"best":[33,2,4]},"3":{"points":{"1":33},"counts":{"cheese-thief unlucky":1},"best":[33,2,4]},"5":{"points":{"1":100},"counts":{},"best":[100,1,4]},"7":{"points":{"2":100},"counts":{"cheese-thief unlucky":1},"best":[100,1,3]},"4":{"points":{"2":50},"counts":{"cheese-thief unlucky":2},"best":[50,2,3]},"2":{"points":{"2":0},"counts":{"cheese-thief unlucky":2},"best":[0,3,3]}},"moment":{"room":"183695301","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0,1,2],"when":1,"count":0},"seats":[6,1,3,5]},"ended_at":1798942195541,"places":{"5":1,"7":1,"4":3,"6":4,"3":4,"1":4,"2":7},"unranked":[],"champions":[5,7],"podium_at":1798942195541,"encore":{"number":1,"began_at":1798942195554,"last_at":1798942195554,"planned_for":null,"programme":null,"matches":0,"shares":{},"moment":null,"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0},"encore_matches":0}');
INSERT INTO "nights" VALUES('952452786',1,1798942195688,'','{"number":1,"began_at":1798942195688,"last_at":1798942198821,"planned_for":null,"programme":{"began_at":1798942195688,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798942198821,"last_round":2,"ends_at":null,"is_cut_short":false,"round":2,"running":["732503686"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798942195688,"number":1,"is_final":false},"members":[1,2,4,3],"places":[2,2,2,1],"points":[33,33,33,100]},{"round":{"night":1798942195688,"number":2,"is_final":false},"members":[2,3],"places":[1,1],"points":[50,50]}],"rounds_took":[69],"breaks_took":[3000],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"matches":2,"shares":{"1":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"2":{"points":{"1":33,"2":50},"counts":{"cheese-thief unlucky":2,"lady-and-tiger sly":1},"best":[50,1,2]},"4":{"points":{"1":33},"counts":{"cheese-thief unlucky":2},"best":[33,2,4]},"3":{"points":{"1":100,"2":50},"counts":{"lady-and-tiger sly":1},"best":[100,1,4]}},"moment":{"room":"881609286","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0,1,2],"when":3,"count":0},"seats":[1,2,4,3]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('942651350',1,1798942198900,'','{"number":1,"began_at":1798942198900,"last_at":1798942199004,"planned_for":null,"programme":null,"matches":1,"shares":{"1":{"points":{"1":50},"counts":{"cheese-party liar":2,"cheese-party detective":1},"best":[50,2,4]},"2":{"points":{"1":0},"counts":{"cheese-party detective":2},"best":[0,4,4]},"3":{"points":{"1":100},"counts":{"cheese-party liar":2,"cheese-party detective":2},"best":[100,1,4]},"4":{"points":{"1":50},"counts":{"cheese-party liar":2,"cheese-party detective":1},"best":[50,2,4]}},"moment":{"room":"942651350","match":1,"game":"cheese-party","highlight":{"kind":"lie_on_cheese","seat":0,"others":[1,3],"when":4,"count":3},"seats":[1,2,3,4]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
INSERT INTO "nights" VALUES('826541738',1,1798942199099,'','{"number":1,"began_at":1798942199099,"last_at":1798942199145,"planned_for":null,"programme":null,"matches":1,"shares":{"1":{"points":{"1":13},"counts":{"cheese-thief unlucky":1},"best":[13,4,5]},"2":{"points":{"1":13},"counts":{"cheese-thief unlucky":1},"best":[13,4,5]},"3":{"points":{"1":63},"counts":{},"best":[63,2,5]},"4":{"points":{"1":63},"counts":{"cheese-thief unlucky":1},"best":[63,2,5]},"5":{"points":{"1":100},"counts":{},"best":[100,1,5]}},"moment":{"room":"826541738","match":1,"game":"cheese-thief","highlight":{"kind":"ambush","seat":0,"others":[0,1,3],"when":1,"count":0},"seats":[1,2,3,4,5]},"ended_at":null,"places":{},"unranked":[],"champions":[],"podium_at":null,"encore":null,"encore_matches":0}');
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798942194870,'d9786cde2b52cf32fbff5dc85964106ae80d994deb0f612cd5380ff2533b989858d2362d2c728b162d79c8903a3f30f5544a3a9caabb6f1d9a9995ef535777a316d9843b24eba6fbf6ec1fa89e37f8fb6116e49438a461b1e2941f7005e3a3a1ed02c23cfa9cd25c1555691974acba51357b918c9446aedd299442c3ed23d050bc19697b3f52ab3bc963203753ad63ba22ff4f08bca42bfefdb410f1104e4be67484baca9006955088bbbe38297586d4424e4e8b30515e54fb987aae6c65b420aca89ba3d0278b624ad3ea1b5fbb4503b131da0632b4f6bf9f9d6528f91aa7a1c0cd328dfd65a9f28b92e57abd90cad24ba2841ac97d0c809e140141dc8bf6222b41479f4521bc64093fdbf31a5ab5d453bde79518c7981bbd62cf8173906521a2a1124a948b26b2cd2c2aa02f3850c34fac075ee1d9e19ac9d96c2384b8ab22bfc29a70d81516ed525d22fb71601a3bd8ba1a06dda61cd01218a8ac275f942a82e7b1332c9efc48af920996fac484356883856ab831c16ee6a13ef994d067dfd1c88ae4cc39d48937aaa52fff7ef52a1550c32b460333e54e27a9789915b407b4b5bc499ec2e0a68a2d1275af904e26f68721539abcca40d6027f14b191b987650f8a3821805d2d828d4cdc072d1f05f562c5596609f0a7fe914fc140d5787f88958c803f0e70b37f408230438ea2f3d9d0ae07633bafc598500e595840d09bc42ce959cf1ded639d58b0cbbd46bf00045b20c351492793b771af4d266734c863af07786a507f13ea904179f55def2ff9971a3ffd267edf41a935f3dc47a87de5bf7992bdb73ade65b185cc4f9e454406d53aa33e37e67e1db7a13deb07515f82baa49c9d0957b2f675b9d0b51aef25a26d97193e7d38bf7b82eac6d11053c66808831d8dca65c0ccb870f9c9f4c74b2ae328b7d4257349e5147cc6dea46dd8d508f4823aa13bb1dba44e450c3400377f2da1c0f1f4e646376412f29cd39e6613cff5a2ccf6467c108574bcdbea33a0373d00aa8112ea911741c61391f1700832a50bce98d86276fd72a2c9809f108660e2d91dc0965791b0665a092d06069dbfbb567582ddbc0ec7bef449e1924dc2204c8922d5585e8d9e77f80bff764de45df541e2a60fad97a0561182ed35b3eb29573806f14076d8ea28fd5f30acd68548460b0d03eabbe60f07bd1e6df9184d05be983aab0a1c44c9489197fbb99a5f35779b1de9ebb3e991d3326b0685f73b8a05389a4981c7b83238fed1c9d58943c16b17946585880364c2ab385f9fa0ab2726988671b19a07b8e0c140c2813413680906468c9320a3a2ade878bd847aa3682ef6676c42aff5c7522a96d00cd9e2c9370752b12c16358ea1a0e5315af26decc5062d4325c5b198f5c8df654622b1a4232cf58c3f08732a58b4fba7030f1687f676dbdb55af26fa2e906f38b19aaff2a4b92ceac0b1e8339af9e857f9b67540bab877051e8f6dd9c74a9509acacc13f81e682011e5a67b1d4ad4ab2a4ed7f2c6b00a785d52104652ce93d0b0e2f825fa2f6b22f7268072278111397d1b762e7c734c53613f58e7a21105a82e64f22bb8cdfa36c2243d6fd6c5c88a56a7fe4b06c659e488beda43ab3a6080b4bdf53a164571b852a4886927202e6c92630ad26930033fd2605037b9c01f338b7a6a442291afa88f74fa00eebb01dabc102171cef446494c10f95904cb69ab4e0dc2a90c2f066e49ae9b06c1ea4f9a8aff1c6699d2725502327d7394926cb1c39f99b736cd672339996c3506a28c2a4ff1a23508d30e28f632c760b758e4f557744b21eef0c6157bdfae625b7f39662b318eb0d8c9724bc0b0d4483fdf88c14aa88209fc86fdafb74259091284ae75dd9f76284f1df70d969f8cc88dc1dec4cbbfc724afe2432e694166d9ac4a4e3cc7cbb8fdb639132b58d8d7afc5432810d99b47775093192541c5fd1d976d6252314bd6d1cd4794f9179bdff03fc0f7ca75100d2edc1026c45a3858cd30647c70f2c8a6df1e92b5e7ad04591cde980f9f14870c03b81c71e198b761177e595d98a148c10794effac670060815aeb2d313f47d709a5c9385bdc659e1f587a20bae98a70d5215a958f1c6d026c816f4e0784549eb82ef3606f267ff204b770db305500eb66fa948b8f686a8ed03c1e70a154fb9c8b15e20249edf1797b88e6a29f1f5f376ba424d7a23c2bc102dc9fbf46021c5b49d72d089179fd6760422dbf752c61845a640bec18b961747b496b9495d1a8dd73c2c777b8717ec32587ac39e0862289e357b7f86629a3fb8ceefa660b9857e013e2718e2b79b14b29050cb94a46cc3c5fe6679aad6237e88ffe96f090ce6905ad691532ce7d18e6eb3d0d439d2fd6889f8c911e97ef7ea7485d0b2dc0bb69d4afb355f84af4956b74f1ab806aa8acdab920c89575a4e136dea4408fda31ec6bc8f43a1a5134262da563a1b14cbf45774569196e35ccca0b80cb204cbe52953a2f13526134df98978b86381daee909e76a9f285e154bee16989e8c3143ecc92fc83247a4f5767228f558055ddc2d11fccefafcb71d015b524052d124e242bb7bdf76c5a471222731dbc5cdfbf1e677afe4d8a0d20989bc3573ce74209f2d895df73debe0ae2d60433edfc50a06d895955cf59bae12d0119017f399b687538002ea8c7e1b01f0a125ddd0bbe410a892e8ec6b315f9ee4fb15b3426c8fe15ffe566dc4b11009261baa6f32c35b4aae40741465d5f8b94145b9571a96886137bba4cb3fd02ea794412aa7bfce712231acf508c74ca6346f4d1e014a81f80d6bfd9fa12ec04266b5f94d7d0b91c2e6f71723e9e02d3c3a36fa28a645fdb06bdb5899eaba759ed99e18213eb4e16176f4eb45c6e817f78b1dfedf48efc641aab9812c0409e262e1dd2581f625bb7542181ab017b8c94254e8c268fdb00280aa511d54187dd6d512d77d2315c586adad270983958cd503b0805a10098ec69a6b132ce0b0d8ef01dccffd4713e8e17f84c6635773dc061e62d1fd4f54e818f0eab2970f811dd97a6828ee633d79dc6cb5393a0e702aec0cf65372a8e3c71a7488b7e3e0c4fe365996c85f63fcc4beed2570cce0d2bc64a6605955858847c2066924c447369d8404aabcf5711d22799d54a3ed54f29e5c3d9f0e9809720ee0a9e8e644f2cc629b83b2e40276eb0788418b1bd5bd008d4a469575f91c81cf1f2a9f8ac50b6e16a499728015c5d75f471ed5de1bef99a40699aacd0c5e218183c1e328f40228bdb92dff9c4a29d3edf044304ea9f22df9534c669d57f0c9296076e4fb9897e88b3395cb466df797d8b05089d74748df6b696eb9b6629a874a0da4da123a71c284fd516c6621924c3aa8b29d570138ca9a0c6a786d9f62a262cd45954b36e0b8d011bb1306e461a5fd2cc001458e8954826cd44ccf8f628eb3f17e6bc8bc70f6b536920a8f3b97fbaa85d22f21dbbc14a69dc2c4c6b3d2b696d45842263e7d59e89e8d0eb19c2b06ea3793ad8b3b603fc5b196206b18196fa93071f628f81c2c9ebd005412bd006268c569a0e30972c05bf8f5718b8f1080173da2edc2ba750953fc8de6bda4add6f4d24fe5b7682430077f88fd20a02f37d9f87abf01cbe67e3eaa4ac7ae16b32e7efcf8695a8f8ec17c907ea22d033a090dfe7ba443ef514b6e9bb9a9fed9acd9b6e96955f38462b913418347a51ceb59c6c22b2adde45e925cd5a384196629bafc77d452f5adc87cbbfac01e8bab87797b64c95e3fb46be87000207c6db825ba1e016b925f33a4e35f1506eba88d63d95fb441d60b8c38b94edb70ab36b29543896e9dbd098b3a1f0cb2e351e54c8b8405aae8f14679b4d2931ac3fbb809e81f245d21e16ad00f6429abf17a6e86e414a7c5aec1b22006e1501e47a113fde9a762264082beb3349d95d6820ee68a0d9c39344b1b3827ba3dc7e27ac9d09311a39314182eb80e9572a1795c18b3c0dcc81ce45a0786a427bf0931395e1ab55f905737158e7cf8fa6f8840344c805c3991253cb4ad931530b1c09b7f76cd4497ffc7e8359c741daf0decfc8b716b0fdd7fa7450e35409bfb837a73ded1b4bf2dce7e4ecccc0aaedfa101382f528efbc61175622b590661dfcdd1ecebbff4f0d89cd9564080d0c9307cda5c7a48715c48a25d38139094b8e0142810a7c400cedda922e36637485cf2734abdb52d59185aea7a44ebd402af525ebc34bd6d7bf138ee16cbe5769c0a3231ef753b4101c41d1a59cb8d05032c962e02d676ea0c6c606f4bd85ae98634926c332abc384f7c50ce8e1ad42e7654df597b36ff5688c1b47240eb190e87af324ed8e98274a823fff6a4638398c2f79ce28a8dd2dbde4431afc9c168a938eaeaf03cd8c3e896a7309fd6cc5f3a348ba32d7af017e5450dca45cbf6f4ac6ae0f473c172a507837a62a10260181d0e757e684bf632ce09ae35ae8e76ef71f3b20b5b68b8d94a7e5c4becdb71674caaa75c8153f6b64da3690796d4ab3c3b2de9d8282154fe5c3873cd4e1791d2a2f2f3f9a8242260422e8c802ed742235ef992d3689dba406bba0422e8f39cd4c3909224908e015bc7930db0d6df73aefe68295af06ab8184817f81eb83bda47b98f2c29a351d4736bb3895254a0a32f38a249d3e27d926d318a4b53ca98e649c04973a87ea1b35b88c5fe6e3cd4d9d98abd31594092d86bfec7021a3e2798405848283f79708f929fb9ec3b7c91b31191517518aeb17030739b25d66e5cfd2d18462d7915281379b00bfb1e9d0ef1bc12711d0b4851a1b025059052d774af0abd94aa17a664399d9d5043f5a7f02fd9a7666aed43448fbdbabcb66eb4ee15674c4c9b321af60386af32ad25529ea5585034adef51822cfc31762eed613605741c64dc2c3217e06b43252654b7bdb4abd5cf3a3f9d8b076a3ffd0826ffe1af0b6eca21d5a8ceb73b0c4955b4db8becf65053d75a51708a71f9e2b98709e17a30b38a403476eda1b89e0cea7331f251292b4d670a37652c0961553aeaac2209a80ae46815cf81b76b6676478864a5242dcafb7c7e95f4894f65529ddb5273860e66d335181321998d2de6cdcb49d93a9db7056497adb8f506257034500e0cd13786e478e23f151bc506568e7b30d236944857b3650cb125c13d18ad7f300187052d1efa98631ec3977c09cd850a9302328c7657dbbaabbc6f4782946a9955a3d917f0f17350adb3eb48cba798d93ef573cf6c1c1f28e80882a86355b1edcc1e0b852784b2a1e1c20937a2529d98ba345fef81e167ddcc6a00cc712491618d035148744378ae94dd7acab073bb20e5d1956f135aa50a56e3a1c98976c8de768d1899c11fdbb785080503358d35d97e92fc6da57bb64378d801c001306baa29aea07ad7595ba56b3d31da216ec7393806688c0c85b54ac3eab6012f6f73a02addcf28ba90df078f4d7d19b951f3af8c70e1bc2eaa8e5047e61c7bf7f830b9d4c85c35443a1f58f80a01c4317d0f9d92f03a630119e4aa0c07a29ef1fd46212366e53b9f6194a1e1d38e089c5b72a19a40b8fb3b9fcbdf221408ba587482a8ef195221a289a020e4be23a488f254dc3e1176c3e2b66e92da360bd68bdda789f9a0596861cc72b54e555421be77c0973f48f0da706879fa960292e7974e1208f1037db0fc721dc5edd5878910d740dccb090989c8d7362f843cf9de23c0b3f778e32589dbee7b1f80a5572c537d962621fadf2ef712abea357e50d2bc7904fa34f1a66fc8cdd975ef39568f1727dc581ca37d012f3475cca6e687c6494ab460476fa1ec76403d0c87e8417df5fe608203b963bc28a2212744aefe66b67e0cefa2a2f023596957d2ab4b96dcbf82904b351bff43ff58b6127482e23e0550df49a42996c31a34e40953284bde6a2de22ab3fb132adc6cceb584cb52fe5cb290507e0c31929cbeb8c6a7b9b383e0191d1ef4f6b97c5d3addd654018a57a1362468b7609a9c5e30c386c9b30ba0d7e972b4f2b0a36f031f9ba844637f62be73c48cb61a3e5d12fd09bb70a01ef87a36f39466471fe25966309a903bde1f8bb9e245199d96fecffd37e244181d789e01b0c0cc5e2cd86f86fe99b723d470d46a1da57e07a712768614660c2212bef9dec8a814a40d2dc06116902318c9eca8331f5170b81e66d17f0bdc6378f004bcfa05dcda5b4f415e9d66c303cbb9cdeba50f3076fe9177eeddb263284714dc37297f7b7be5797b6f7a3e4826e0a821eae42dd1bac32a21518d0395f9a1fad8328f45918df84bb01aa210e47e59f8f13b739a429690dbc3849ba5201f5ac96a56b60efee0745bdfa63f0ae8249706b0b4ec20b210be2af37de133b3c7739563caa1300bd54154aa1a37e0b83b10036b4a65f5534efeb83bbeb0b14ca31058ebe7e91be0b5d0b68d1b41e8a27f835dff8503f8fc13d916282247b62430a7a9f33fdecfe9557480f9bf483e94c6bdc47d1d65a0531fbbaa02825eddaea0f241e2fe3560ebfe350a84961c9e03434e201c108757d2c0acfd2b3f8b2a4a72f3b1c4f004034cabc9510a21a210c59a04161904e40d0ccc42ff394d69519cc07c57bd3ed7d04a5f3084dcf176815a9f7562ae31a69890d91cbd5fe14b418a52bde742f41169a242fa7cd418cbbce26682391fe54dc56402864149cd6cd307cef6027ca7be251ca2e4e4aea6e823deee647942881282bd9cf17a8ee9dabeed3b2fdb4d64f9ba9cacc77680493d055d8efe22513ea97051419d38a2744acbd5e50387c2f8531a2f441855557661aad3744d8391cafcdfb65a56add923836df367b77e5dfa34d3e94b9e275d1a531ae00604b8bf02c2cf998d1a12d2f0336260dfe9885c89f10197d97c8bc23612b495a7cd5b11dc9e14093812864bf729529ff3bd622bfec9c3ca3c016060b9e2b79c919c7641da190cf335b534049d9f4710afdc672694eade71dd57ede4f16e7b219bc65293ac6547b8443079d51ae8dc72f59c2332b3ddff2899c951a8f9e02f8917725cc87d0023549e74cbffc1e594ee771fbc79ad828cc2163a8a1c8f7f65cb391d062e03d9fcd09e854ca1c04bc88b7082ed342fb12600ae5b26c1e8adf3c0e213a0e2fec8748a97467f18dbbbca098e32aae1a24ecfb3d112f94b6659d5537dde59ae175f3b3174fc207e53b7b680ea10746ccf4c391fec0c055e9f156c62f1b97263f9434fbf9dfeca6546af31031f50f59231125e5bc818cf085b9cae309e3c39e72a01958a4912fc7ee668d0a98386f4d5be3628b62ebb21947e3cf4519ab372b8c80e332049cc92251497f9a2c73ad16f34932dcc1dc21003f886c7a4132720b9eeae0de8f49b83a70667430bc6678f827d914ca7d3943119a1f4d19619daac63a1d9842a183ea5a0675e214d1afa6a648a5ef1951cae0f7fc0743a253cf7a9b63bd38cfca52cc0abdde22e8f3df1a503ca78a09b76f5cf21c2daf193b5733fa3b1a9dddd4ec0ef21c97c5f39a527e066158d551f25af8048364ab1f7526772527364d63a4182c66e9b5c7355ff368e1e4070a460441206a90da5cfd72051705940aaa94553f0c1b0789c84ec2c3678d1fc22d1dbf6fa25e390bd4ea6f18165297c5f41c11588f44150fd873bf1b2b6a12beb57a25733c8569d6cbd40e46514258cbf78c1f6b51306b3fe1b245a0c9cc33a7807f283ac0d912fbc0491fe502c7f4f2d0c16e65ae0f5f9e4706ce60e97f18f9eef604e86ad40dae98aebd104f1dc0579649e8b058c92b4b93a81fa2d7ffe485d078ea30d66f3fef064b95edd3bb309f79883917f19037e497935b04c9ca56763ccfc7704f396c06f65a6c658d0e0ecb611790fa1fa9f2c6885facf528adfb352f190208101866ac22d369dca7ad6624db4b39102c7b3c5851b067a2b73edb86b4f3ab953086bc7324da0543e13f42ce5d7d905b5c4e50eda04bb9d4d425ddc9b6d8345aa2086e92a2665d5d9a085a941f3afaaaa57889db375d7f4430ff6eaeeb29bb9714d2f3bb12e7eeb2c2d33f3e752f803b45a505cbf7e6ccbeb11865b5196518c9bc357f2b0367cb3461d5662fb0cf5306114b9146896de92def92aa2e09c1e8c13bf0ee9707ee9712a9bffbacfd6f6a4eb569b2c5c9ff8e7d24e018ce9649495738c859fca2cbbe4fb56c71caff8050c759ee096b8024fa031446329c31ccf8d4f4f83b6156075d949c3bce153f8058815d1e3868c22c643871e00befd81625c673c2b756f81d67e9f6a768d6ca90e062a47749c77f88dc77348af9cd816f27b9983f13bbccbba6b4ecaa45ffe1484310b513b8edd7fecf118eea429b8a7b9ee6033f21d80f70c82ba36a8550f7480a58d4874d1d91954bee1f16c7f900cac8d63c0e822710183cbe2f47425469df92313355011629f9fbb0e193fa58eded4cac610443456ace96948f38c7fe3fb31b28f5c8db35784c6e4168208d90354a86c76264d9810745f575208d6b45511106bf2065eba1832d8b6b698d723b96d6d9a7302e444ae74ff48257e30436c45da4e1e247917dd4435c269f0c1152ae4cc56c7e8257decf1bcdbca26848329707746a8e2ce09262419075c4c076708099d1a52fa37b1309a468300a4b1d251e042697c51ec88b908ccc67faa5bd573df949ed5f0dce58f2a29f099966365a9b530a18978f811dd943733a7e849c0aca6c82ce496686a9d9ddaf0dd7e0caac14bbc25f8fb87949d79ebe2a9dc3ec609ef355c1136d68833c3e2b2174a70bc64464e105296034ffa5fbe750138070575714ac239d44de5ca23cd8d2cfd6b733930a6a9b8834bde7a991d557bc955ea57d82f162b7b6d3afafc5b8ebb02a9aa616e283bc61aaabae3bafc7b4ce746ff07c2b5fbbab2cb7d8b36fed597c86d6fc8e705db9b034ae307d42ca17bcb2e6eedc47b59e7b8883c79a0e17a1cc590d6b311905e1a0f38f4de737d056255fcb57539a4c9424bf65c035f0a7678171a62effa66bc7456e66045f15170c55e77b68e87fe7d36bdf5ac5deebb3279f4664654bd79783c56e3202e651e8ba28351618abbb29cbd01957cd05828d56a3f2f0619e162f5da6f8df6938ee862d4bcc928121ee04a25ad3a9374d017a62712c19914ee5ade4b500c6f833f35b719c2e2cb9ebf291d1145f95a1fdd2b62c614ecc431d4cc4f8c6f9f595ff288eee7f7bfb23b3f5abb42cf838c3ceaa9b14fe1c8853be9b6f11728c3e10449a5b61790f1c16376fd33f794132c55be86248c254a93b8604851bf6d64971997f6e9b16ac11257075bd93e5ed8241bc1ffa1e9ab32c50096e0a8328a9997cd7d8ce7630d19a725dc6754daee56da72e6ede346691a594f57bbe13c31c96f0b242776d2d4321f66b3b02b777ad6ef6ced09c16f4fdb2ee0783f108584af9aa31a4e899494f9dc44db6e3b57abfdb5102400afb7381b0921cc2429c357c4fd3ef66fec8494b7a58e2e482cc6198febe2555f11379f290c36c6ab0c02b89dc3651d0aebd4b44c5a4fe3f3984aae3cc29f3929f0046bd7ebf8bbfc8cac7ec4edf1a72b3a1bc975df7a3c6e0405fea2d4da115dfede87d4fdce936b8c368910eda4e1fba1c170e46bf62059f218825371001994ed831ee385fbe09144c527c34cea15fcebf1246ac5bcfed2040162657954a5f518917b72d9f1338a868980acce6220177a2f49eb44bd446cf0b020916df011af92696e7007bde520873dc89478e6d18ced3fdffcfc56a1700472a9ca8b6187e2700729b57c031a8d3352e2f3b6ecff92a89386ac71e573183ee5c7e0393cce5655d060e3128ccd1c16701690e9da84f96f9b9fc10bb465cdb480e7f17567d225c669bc14de33b09e463ba27d509da5fe6cb2a8a52b98bfc6743d6a91b7bbd7a7dbce689cfbc0751f5ca149b3e6159f28d8a90cd08aa30a2360d1948d43d0de584bd6c11997f97e9cfea4be612883e24e642245d3440a1ca98ca2bfd298489eb160cc14372a9406ebbb4027aaab8676ea286f482417db1660b81abb7169533549c29917c83c8bcc45fd848075eabb8fabcfb81cc070a22d05bcc0e147737c9723c3d32c6e31500b9bf0efb2ad14c468280f2155d3c4f9037eaba865c0de62d79084f93d1dbb8085f9db8c543589e72c209ea956886e8221e965137bd307f5b88780888eef7dd6fb351ceb50c737409d1052e25825e4ce656178e6db2609103d4b4529d8f1cb2ca499fc56a9de96bc329a51563d494cc513de157d1d5257f08c8ec6c841aa82bb751a2c3850389d6243bac2e9f4bf3d823db456d2d7d75a0e5da571924ebe7ee4acb5e3117d6a68b4e43c00c535ce4d49c514d47a6969e4cefce322a712f1445d6d64519663cce3ad543759489a6a8e562b1c1a4aca5514b6f572c96d7f99a7457bd37415b059b7849e44597ace1fe770db27963fc83883663601d97ec4ae2ac51bc571460dba03a67d00c917f7f47c4a9682316fc3655fc17549a6656976e2ee42b7c9037a274cb1e84e3997f3110c980a04248240db2521c8dd34049324ef27c4bda858f3ec0704d9e6c8dbb1cead422fb4a621895f11bff8948670ef7bb9851cea40d5ef885c876882e7e28846c7f73b5a1a01b43ba3c6c7d992d48cd01c4edf49f9171d146dd94dc5d971168f8368f2ad17b76c2c5f660f4af95ba244ae0f293cfac889cf9a473b0b5e1504984d300307364b6ac8b643746126096c63b60817555b23bf9b0f9f72980f400721a3241b40aae08beb5a93363c8df2a5ed0bd7d6ad4f1412b08fc4e770448a5a8e7b014ae20be07bcf5ba6bc705cf8e29d814acbae4c4e09e2ab1ae2203f3fe93579d343169e518b3f10827d3573c762e459a35ba9f8609fafcd127bdec5ef2967e1a6a6426c112b56bb32d75a128a88b5a7111628e9957534f16f33c62dc3ca52161fbf58d7ed3a709029e70d3581ab598cbf00a0b58b7310c6ab497f48e7c567ddd18ba74c3e5697ec7a5b3954b476a3beefa8aff8dabf88a978b7f5caaff936c6dccc1f3c2c7cc20e1a1d6d045bb57822a8f33e9a91bfbf474741c0a4961ffc086905a54e317750a5f093bb27158da710f88b727381209cf83c11e9213c85b53c59ca8e4ef4650b9d84294fcf404c72e615bb17095dfa0e60d858a1dd2d23f6a696d95a4437aa6aee793baf111b7e06050ca4fa033e08348cbe8be045ff2e8c86e0f39926aaa4ebdbf51aa25edb7f24eaa540a42842b9f5332c494ee10adaba4e44711fed1ad5a359db97984c1895ff459818e6c6f7a73a80041657fa8622c4c46abd8c1640a60618d6efd98ced017cdb33fe199f5a1948b8ba5374ae5dd204fc5f64dcbada4c22ac9fb9f78366068d4955d5d781f77f043887de622f27cb2cdce48625fce9e25c18d4bbbbb764e4c4488d3d806f27d62fbf3b22f1c6ba1a773f74e625fbcf321c73bc6dd215390d703d22e706f78488c3fd58ea0fbd0e6ec0281f9ff87fc5eae1067557f47a7a75a5dd18afbc6eb974ee42faafd89165a7d3ff6dac3c1166a7bf289f9b85ff4f904a8d678102fa3ecab611a8593051dce232f6ae3890ecbc2e5a07c68bac5dae9c55543ce9d7e45e24f363357ea8d4b331ddfe705e4580ca18dd584655359968fcc8be444377a69d84a1cafaa9a4389e1592b3a17fd627336e7e8d9a9236e25389a411f720cfd6d20963d3e252e9d1d80ca7453c563acd300563044d75de2c339d5176509c994dd25811357a79146a74d75995743be9ef40bafb384c1828bab1a4eea9b6c12e9db647890e8996d225b23d02316675e2ebeba937a13de85ac5bf46a184b64805628f3df36a8b29c6dec4a07c772484aef7467bd1da87a2766977ceb3a41396f86339de75ba3b2afb34873b77b7dd8d7391b5a2b055f881ca8294764335950d9c4ce4d671fc8d4b1deafaa49356f7549b2848abe3c4de337f267b7d03a9fab06e51639f089ad90cdf6d6b336d17bda360776bf476ef52cb455b9d916ac99f275c9219c7cda31c2e468ad4715c105dcad61e89466a0d01e2e858953f76037a18d21b676dd6603db5d905ad0cba0543631723b268624bb9f4f9f7fb17a081f0d398bec079a00310eb3180b0a3d293a494dcb7a4427fa62a18353093b575ce86bd59729e67e6e74610234d779259b92fe2859aca934c07ac524f2a19e52240168be7af3c8183ce2a003a899e76f17a165f500d5b0debacb2fe55a956ae2c1867cf3c1a42943dbc2a1a3945b730ccd5fcc30ad566bcf1e9c6459d9c47bdb8d66b7e7074d81c45becae090767c032b1bce8a67dfbc4c174822858daa72cb5f3a2aed3222dcac988f92d0b4f264ece919ab60ab9276e584eac485d49b15b946636a8c873f4c3b2f456cb990abdb2308d3ac1aefb8bdccccb80ab5b7d95effeb94fb45670e137a5719dacfe755a5d3d982f6024ca9ab61f37fad1d79477a7fde4d9e5cfa58ce3c7784e96e662e21bca7d7587d12d946ca031d18022280115d007081c55cdbf3a5752405868980da80de4a2d50e59a21317f3e3a9eba5a90419a6e921ded85206df0cf3c757d6da8b405318e8f20243e5773a3510497babb81667b7cf4d0ba5e4b16de495f1d1fb324b881c24a3d596a2cba5b05b76d9b94ea801d185477d4438b036c7cd5caccbec60de124fed68bc6c6b3c56b890841657807a5aacc00a798a299a1b0175eff6c257c46b5664a6955a27ee9f579a66292070a1df14f2fb7c59abcae4bd097aa6e47db58aba1073447b41ec832322216e3b41a5604d4c3f8790d534bb78716c087bde3f6e956513b74956ca3c93173dd9274e2d664182d46ff3daa30aa15e57798efaf39aefe7fe20dc272712442a34407f3cb800b416422d7f7b530caadba2b5a24bb9fd27d69769a4d6d67c80dc29f07d91cd8c0670a7fd9a529c7c74a6631dbe18f68f225f6d74b1c15396ab000265f3409297714ebb152dcac5214fe04f3d5437f3be45e39016d221a12c424db8bfeecc6eb4a9d5900766e2c710058a0de0e687bbcdee13f577bcb5fb36d4d753f825d934cfeba2072429d44635d9c0bf5b53bbe1186010e868d7089b4c6b5a75555a485a0966b13ad6296a2fe84ad0a26e8eee4d679c351f683247e568db36872884fb848cabaf6a7dac9f4d6cc3d5ac03553ace3f02e4ddab530a43f69bed68dce892bdd95102e6749d5a2f74cd26f9b3215e88b46c208b23c14847b60e6c4e6b6d9a9ea7eb2078a7f7ca8d7dfb7a5b676a1ea5cbd56fa8d607cee7876a7c09a14ab3c4a87bdbdc2a654f1944209de7f7c79c2a317b5bfb42a0e5c6998d954ce36ee7f2309692776abff09d8760ba956f5396bab374f01ea2a28bb5700cfa970e2bb8c7596665ff646fb326f5cae4a9d78d598e8360bdb9d7960523bf2cf6fa685a6e10a10f02e9dab128ab1cf2b33e62ae87e90d6c52b58f37c7d69752ed2e3e04b9177e942f347f0dc00725b9893cbe50d0f344f0b9fe7d7eb7d743807348f38bbb57100a56227653925d62364e14601a02c2db2a998c35d7a4223a1570f7e7e38bbb97e827aac82f68fd0636d45514b15fb94ff245214747d64b03200991b01d3e6d46a4f1f8c60b4f6068349e12f69b3d28a89b5235f3f1a5056d11769fc16084b1f6c2b9b15544fbf7d075179c114fe00553fcaa808e3b16a2d99c894a14df8ac0eaf927109af408d0ae16dcdfe8d6089c675c135277b3a04728193f17abbafe63db587a4371cdfaab7168ebed8a9698c9eff1aa57ab0cd8b9e8466566295fa4e8ae8448e3bac05007541d7086142f63af40ec18f6094eb5e9701201774304526d4576acd6ba725f8c15f28f5b9a1a18365ead1907ae7c556722106149afa346cb3ab3c821d45da850095d38fb1b24f287ac961927026bba69c9c0ffe000e6fa49307ddada6abd8aed5c006f562391391fad2de6e44a3dc4fbcab0950df3a823605450e02c248c30b044ac7a44f76fb06e1b42755ade48f80583315d643f160b799ff30528b81b80f785d0c39043c9926247f98f30116789c2bc1fc7a550be1a41cd23bb4cdf8581784a47dcf947683edb4159d27f1ac30f9d0596ed273ce2469bcc1c05a4b9b40ee1c08befb51707186eef56d967e1fcbd059c006bbd071e47eef07500ae85eb94f7130fc8977bf50eb8aa26c47eea23d039f3fd475c0f595924ff621eb4ee3df7c4566924e7d2a0aeb3ee050c4d198a469aac24a56dae932483f13f25af9ea3a14e257a42a20990bb2d07124901588e02ad17389eadfddbe0d89b4827bb81a06cbfeee6b68cfb7656f6c2a2fb66144777f00a7043e1598deaf35bf0b2dddd7ef49392742a9881c36cf48ff09e8a3f669a66fe5a5170bdff02bccdbd4750dea3d0548e1b06284a82c8101d5147d435dffabdef040233b071aa384600ed4ae1ba0ed89af8402954270d125be92af61d1dbb4c99099aa4dfabc42d545dd47d7031a77a42f3949dfef8dde0f593f2fee74419d84ab73ca1f32ab93a64aa7d76fcc649b1b8be98d644b9edc7d884f3ba13bd50361badc41676a9b2512ad44445546127b6b97ca5968351869eea43fac73c0234d8a1f7b431c108336fb6f4817074d4492be1105dd801696833d2ac1727ad3bfb355149858dd38ee15a4a2aa5921a073c9d195c1a0480272b908b64657cd55b4568dcc904cd77da04453061abfbed7033af84dfc532ce6d1193917c72ebc1801494ea30922f401beb7db4c3f06d910dbcda9431e5163e7f995ffb490df91bb5665aaa20b58ad271bc25bb8d6179b1704c7ff455e325865a4f5e93be94261642ff35712e6a95c223fc3174f267ca4f2af23ddd471ea1c1b5bfda4645492bd67cfb19e5629be717e798611933848ad464cb3e128418f278b1be58bbb53414ff5342479571a1e1d7f7c663b7c1047d2981d503bac1be3c9e0ba550357203e9a49088c54ae078743165e2fe06d72649edb1b51a2ed627425a2fdd01c1c8626bca87a4059b2429c3dc494813f04da94894b12ac2afb8599d694237124687694f08e5fa4af3fa10af9401938652aaedc7c1886b202cdb043d4462438f709e44d427ce709406c32824c7ab5475f126561261b13fc44f2c636666c03e6a66ac7f6bcb566c34d868a642e6797e479233b6fbded2edb8b9bc157c3d6719b014cdd6a734dd71deb1e8aaeb191a0468eaac150cabad2cedb46968d6e0aee45691d591ece72f867e7bbdde77766b59e06205232680fb44cebe71a8194931f868a8ed31d0e0c03feb21ff8a0f3413e7227307251b68c36988afb05d18766d1a40fd821235492f66bd64269f1f48db3bb21bfd90c947590b69f8fc2b1afc1c9e445a09e4f106cb7c47c70fcc0acbee3ecb4db2081aa2a919826a91065eb8eba24894911d605997b5d09ce3d9083cdb12ba79732211dbba3acdbf645358ddf04227fad97dbd86f99dac73062970941488932b3792b72d9b94825c84bc6e08dcd5289efb098712bc32593a884ec500eef8c15327a95bbfb169ee4623a39fa3c15c3455e9a570cdd96307dc01af11c6383b1508b59d967342818cadf58733f16caa0eb605165bd1bcc05842ec3c80c0f78c04b9f3a8954a9914d5f99209b6761d59fe6e064926bf081d241127cf0d9b1f5b82964b6421d3ed9f6a508a1eb02636224b35e58ac81dba8e50d916cea8d86d2a7f3f1143158a878c23ffa3272bc4e4d3c349bf6fe225817495c91b13ec42ee4b84474eb0ce624341ee043570c462c6e8084bc8deb92a48fb114628f7fb9e105f14fdfd77fecbe87d25f1d06bcf65bacd493054430b701e4a23be2c0a8cecee6dd6fb123307b42f6cb0a4b71cc3d6add7ba956e2c752bf9e7af73c39ba1662870db54e1812aaa514ab8533a99321f6bb3c7862d8cef4c9114400e98372cb9a12d693068c36cb6043ee9409c70037b1cea38bcbc50cb1ae0dad0213545e59f22b4f68674333b2bf6ed75dc343df5bcab13108bb759d0bfc7355932696364aff46d6125469e9f2a237bcdd7f3d2f906b3e9d9c6f26cfcac084937ec745c01a20338d80842d3b81c591db6babe3ccc6b79c7182b802f41e817b7f9f75b1f0b7509847486d4fbcad61e3618c710f4064ffeba55034d1c344f2de99b52fd9ca517a4efa7fcfa68388e931474609eed92ce19873478cecdceda6eecf40c0ab0bb3a2d985a3ffffa500f9e11e6065189f3d4e09feadae4cfeff182735b1b6f24ca57f7f5e5565476c8aab0ef12135b274d1780a6ab6d679a8d023c300a381b3e396b99ec0656827ff785dad1fcaa46c7ae94b3508883e0de4e2d0ac069af666955c55fec87bea2c089773a0de2b9063723bd33c499fa090e20a5029a8098bb05d38844334e21dcb6eefb1b78ff4e2da906bbe54cbb98e4838303f7c127ba1ba5523fa2bc5b7f6a363deb59452c767b8ab541fe9f7f42c7662eb8813b1817125e82c39ceea373d11cd05efe3bcd57d5bf3eb6ed1155592dd68e19b8be5669aa0833253d499623aee531fd0baacf4a78ad14c7052320e5b5c652489f27e61ab7b6d44693e3d9e9e5bc72aa710a0190703ea197a7ae86bb3262e19eb8309b89e2bc190aca66703753e49ea17641bf20f19db9d792cc4fb46f566558c901f0d90501aed06d5e65b0707c9c6c6861c69ac94fe5ded3660e9d780d6e2203b720d0728a5ff4cd1a345b84d100e5a85398a9844435e83af704e2a315e4c6b99eb097aaf88a608e74aca757b2b9f9065c75beca516147a49af4e00a7734d096f012d3a53ebf1a2cd0069af4a8dee5b6e2cd0f571b3b90ea77a3a32524824ecf64b49e9792ba979acec2bf72dd11058c1ecc66732c457364062c1b2fb13e014b6504b57b66d63b703c4489b230203ca2fc9bdcf4bd4cf946b2692dcf15149e7ae6e3b180409142533e5b8efadf79dbf74e54cc2c9a074ff220ab4b2ce58d90fe7e3c357a674f70201e44094b651902334d9bec8d7469faa0b71313dd971e3ae9a41fabab8061aeef21c8ebf6b203a204188e856e51f8f7dc91e2d533523bbe3fde271b8e132c58f04cafa67af2999650b7ed59ffe77406643cf9ac22f11cd583de854e5cfae3e452a5252266d06ba434789bc98346364c0619869eda75fa46b38227fcf07eaf9b5d413a1f7da48b4522e98b241b3ad969f3ee94d4d7e02990c2980f93e66a78d8736a885807f3941cd08089e23f5cce68dd07faf861a920a2d1946183b6b6117ef23fd5ee2a5a564b506dbca6b6f9cf921fd95b8611a0bdc2a3b60f634ba2f622b7d8e591249700d158525c5810377506af108b47ce062ae1335fe7134a3d522794dff1081e240c7d35e91f407b43a08e9dc36f7fab9d2878f10590eb4ff266a23dabc615f02683ebc30bbf1c1ad642c9daf04fda1cfab60b7576e0e48f1ec9c7c192c8a548bc991859404a7b95f66882145293178701a5b350bf3d410895090c87c17d9de2209067df7d1d538be81982385ac4618fe60e9dc850b2a4ca4c4ceb04dccf78254f31892ae78e7d233b6762d88a70536eb4366353c4f7be8f5c7db57dfaa8b52f87c9c202b8fd9169cf167e354d729a45fd3e4463d944e43151fb43d1d8e774ff5fdfa282d6156bd8bdf28def48b6e7494ae8e61416c9989a60590c9093e4c8133e82980a3a741e0b8bd4f7327cd594c0b7bb70911a0d71550c799a6a6949be98c81c3458a823e3c5a1c438dc05befc5ba7760c60ea62c4317f824860c36ca7407c3ae1037193340ebd937accc971a96e3eb749547eddd650b22a2791587a90282139cb09c43723bc8c51eaa943434ac6c5d6260ce8218f716220d46a6715aedea4c93b8d4b65f8767cfa424babb902c618f4773c981124ad0592e0dc4f372d23c40ca2f16617d7da3a2ab34b7684a7bc885059770d9597d516c61d619ea8874d1ffea61964756eeba5fbb9ea194557bfd192e8c3ae368d78cca5766ac0b79519bc5b2691ccba0d638858f2738d7937f040d06466b328ed6fe740fd2eaef141386a74df6ba8878020bbd65b31fbf40170459fa88fd93c39e4e19684ca777df77e698903d4b123f3e000b611be15194e2f08b67bc1b3dafdc5617ad946c9948ba6e55ebf34133ee81306cecd142afe5691101c57bceb3af27d96e071a1222293d20f45f41cc091c148154eb2f912dfd35716f4bc1b804cc3218e7a1f4620cf40d07e66db610610e7d014858d4b8dbe52e62580245b58b0b9454b8417025b3127781f366299a3f1fcbd8f1c9d1bd91e86171b4289244e610a0fda142d6e64d1f0b4274ff9206c25dd899f935484962f5b35b8b2b8fc46a602ebd1555c0e16c67325d64e8ee1ccca7fff86fd80f37701a26a74a3e1fe8e6f178f41d9c4dd27a6065ba26b5f5f94be5708f0be380abc032e6da4a8a44d601344defb3dcac2e808f17da99d4dcef29867ad365388a0a89f9cc012f67d545e7d9feef615dbb8187bd540ec41a0aae81b9166755104cc1acc78832a8bfbd4aa6f3143efbca147238e6d7839b229be1a9323c6e8ce1bfc54b41a831cc36dbf4cb59328d16549a5d891af34b733537fa4b4b6ae6898819fc8a887402db3d4279f591443dbc10c6fb2aebc93dc3dec118864d85d73b2d2bc798ecff17787c09e57f8ae466c790202834b65187d8fa2fbcc000c1725abba96003e92213387ee9ba3782e592459b4fd288e36910ed9e59b5777e7b3488ffebc95affc4063cc0db2528392998d860686bb5da2d7888e5da4b1b2b1bb2c8c700c82f7535e8e2262881310b0707c74d08e8d93941bdd20b28e15fa6760a04876e93f9524dba5b0d3c66677d3af3533576efd6d1748733c8d16380339a05ca36be6d51f91ea266393a0dd950793e2e3dc4faed84d77a295b646bf253fd3b0c489bef954b319e17bab3fad1ae9e5406da90237bfa36bc2cc2b5b830302ef8c032a4e9279d586f0da3b2d67da462d5816053dd529d11416a0769f25878b2c732b4820107205515e907beb0db978d9cb8ce8a074c25a0a5c6e38f8766ee671294ac5d73af07591c84a2e7a46f795a99482060efe21dffd94cbb7bee19510d42ca09de006d76ab19e58420df6a6d994ed5b1c1ca55322cc8e802d58d9335220821b43fd3eb7d38d8fedddd39f2fe396369e00772c3c514e3e0e798308cc303a2de0147380abe8a3c745aaa403a636a5d7c28b37b5ece9e1c708d3e382ed569d79044b1cfb6ba9ad7c2ab549e4294f8c52783332f3f9d0a40a7facc6f82c54648d302e6776f7df1e81193a6566e7bce3844a9ab534d8e7b487e13ad21680bbba2d2c6aee0e6c408e60228605475bce7010cccb6a1ce71a78912c373d55de0ccb6081e259bd114bb60b40010fb2eeb1927e316e9c2e26e199136e8102c05b5b4bbe90d463028290808d8307de5b9e4de91d4ec7933bf9c9f7bb2a02487d74ef4cf0bba4fb52a769191a73b7c027d7e67d4445df15c20e6e9bd644d6f856851ad09edb09d4b645432a953c20df5f888e52179ccbb758e65e7908ac9ee13eab278b0cf3cf248156a7d86cb0360b6f412271e051eff6943f779e19cab7a6fed54f679b33acca5b17c8465eccff155cd231b37b3a7171e774107180f9f1ba00b95fd0b9109e304581c0c500d897953dbed436a8f452c2299c540601dc2155c7bfe08da563f23529d841c124cdd4b142acbe4e94f8ea9646d790b043ac2b71f99c5a186c1606f119491961763a5ac6b3a72fc1bd709d4650791a73c54a9dc44315df687cfb575ef2e07a2500c7cb2eae311af901d185ee187ac7acecd03babf76b185366161affc57f30e891edcf353e128655084ebfc1fa35eb1fbaa431acd5c754fcc3d24f02c4c92105cbe173369b87b6086bcec1adba1ea918d22ca2af8bd930b9064feee9e47ba0a59ca953d6a3fa2e6b06e43957610ce732b636257206d6519eaec1dfc1c3f4896e91fe81463e207b27d88f2979de7352938ef999b89895d6ec7c6f166e02e9862a688a72be0a9e20d431a61dfd6e3c9b8b632691667ebd5db9fa4d5b059cc91d15f500d54dee1c26b00e0e3f22e95cd280f378cf86e7f36326623fd320ffa4496e52c41e164a0947bf2975a9fe3d3ad98243d2e315eabab6f28949fc09341ee09cac51a994911d96b16d67c330e23b22a87cfc8fe3b1e0eba413e003e62a85af2677af9f28c8793b2332a981235026066eba8a21a3f66699a670ef15ce7473feabfb45d069d80be678ee3593b5cd24867fbf1f3c8f31a3bf30c8e2d1c999b195c7c9804f0d40b8008c850ef00bc170ef2a364b261db011d8889dae8a95e3ffd70fe63c5843138304e1fa83135bcf6f000ce136e0d17ee22eeebe06eb580fa8187be090a33bbf077fe759daf2a39ecbfead480a303856250f0005f864ab6bffe81d25ade334d74773b672dd115dc70d361efa33e45dd58a32de82f12198ca0d588424a886f688ece402b84f31650238cc7870cface821556d4dc60cf84b56d6e5cee61d5407413af9c68c45a357df7f88498bc99b84968dd9c0aa8784e5487870e160f8dac9ae906c3c00ed856da2f697eb54a7089bce91f34eddaa8e79b05f9691d7d5f7039f234091d9d0a83dd05f3205c50cee56176565f76d0c82bc7e0fe2aaf57671104b6957d208c1763621b46390ea33b6e58283c61d3e2a2792a8e5e7d8dff1f766fd437eb25e359ec392edb674001d8c571cb971256300a4da4d4185d7314f83545aec6ede4a740bede6009abaa11a33e3bb579c5af2a7dd25c5bfe7fbfc3674e88f43f642f49925badbccfb8df4444060fde30ad3b02ae190a5245b026af8935dca22fde4382d6e9f93a5b5c7a1cce00aaa43d1407db2ed8d72268dd4fa3c8e7519ad647188e284b912c5c8e55237989818e0f70e5f460a809d1164bd287ffe787bde789ba90407126bd08afd4c1d51b9261e465cdab22d35f395a750dc4c38508b387df879ba6066c8c007b7b6602e5f544814dddca3f59e43f0525f7badc7ee75ba294d16bc0b6bf3e2dbb074a8abdafe48f795efabb0130a61173a62879d439e57632b34067f01c70de2478f21aaea361f9eef17d7325b2ddcd9826442bc8c04cc69e1c9caaf44f4ff042c5a86847f507116a3957dcb641bc9fea6b1add6b2e3407c4dc9d5319322da1186ee946be07fc3d0f51a12dd3f0f63b9d466aa112bf1ec21a50d8670371f8162cee3ba3f46dd5171623ae14ee0aa1a20bb5c9713f52ee8fe1207cfbfeea3443f0d5e3d27402dbd3e399302cf9839c826acfb6f8cbd0a17b69a6347ed7dc5e09a7457e904862608e3cc0a58955e3d133f27864153990ff3b77472f7823659db1a22295041be0f426eda7750c5292173a0b70f374947d9649fea949a7fa35afd29330f7299ccf4ee05aa8c4b3f19cfdcbccedffc7332a0f7cb183e05540983475ddcbd58c58e97b31e7bb04130228ad3870d9493fc08f58813125b88952b36275d8dbd4f627cf665423fdc5308ce19575e8f3d4b238e0576a80e8706385e50c52a302ac428f577fff46af055d118e434e4e283fde98cc61b8ba9f5d9fd3ac4e82ce7cf5f0011ba6bfebef9962f1336287808e3f9cda15df9984acd7aba31b2ea66f890075b9553bc97c1d13e57d22ef0931311e1080a3b9531325beb5228b34fa27ba0ba17353855f5e32b3847a2092ee91dfc45c5c5b32f77ff94f54e1336b70009ea8130732a94ce7cbe79e4689b6c7c555a559af2161c65b3dad4a312206a198b77cb76fef1d4d398f0e67c5795c53390f966a3d693a14f314a6e625be02d96b0f1a2f09c16a87e52de09615665abfc05eb7201c45ec35720fa0f67f8fbd1230c52450d2de7dace95b7c32fc2cd73ffd35f5de8bb4c0338253822783131ecf135d023c42dcc66749851481d1cd96f140be7687353af31414e091a08e0229c7961322e52b3880dbe25917882a652de77d7cbda0457adbd24a6a8bab4a18c4a0678f005650dceae7a5bdd39526352f8854c1e5f85e21915d506307f45c31c6e28fcf6bcc8d00d2bf08dadf16d3f437fdc1d0e0116fb647445c792c4ca6bd89126dd06c8adc14ca8b70f5cd1beb5d0642dc5b9510fee647cb5bb389c71b6398d1ce6e1aa389c354e13f1f536f76fa737a3afc8de81a5d3a53d2449b84ea9ef744ff3910f35931ea424d48522182be9c8c789eb98d3976390db612b6193301acc5289c380f2c67bc835963733b6b2c000af2595db3c3067f9302df94171f1b04e01671b5f5e734d318d0a586ec8289b89c63fddedfd6ce472509b833fa3267eeb7da559f8185af80ae6324941201ca18bcf9c5baf9c82d76b2d20f3428df92c87bb291c5285e102a8dd067793c42c5e0876e345d505dac812feae306f565025b51ac47e4c01ca4eeba40f547e57f2a9929530c722102828b2f8376cbfa227c8f97b60f65b7b48f95dfb4e14a1d921aacafc4dea16720bbaaaf964b24f31473fb6d76b52ac21303d3d85ed4d4006e4d95d27e276b9510eace9a8b22ac39a2becbb3c280837546234ac838e414ca4fb340e30dae4345c80641070c4d35b523f5e8b663a8aefdd12193c23cc130106ad5aaa1d01972fa68f15e5114f57f7466d0b09a78aa6067dd2e2dcebb16b1d519ec33238b792f9fb986373aa4ffa254046de5caf62a5df8ca9037b6d19199cbd01333e66157eeb6f8ecbc2d2cfe3976bb92716a69914f52406074f945c64e29fd28e7c381e26319e97bdd4df61d4e58028a49202235035e68e407498c4072c356a52b672a9a00b6ae5ead99c807c1f4d858871930a31203a4fa5cce278c3a77bc6fdb002e970da8d10a95faccf172a2dc8b0684e0eca4dd08be1bc7b55149b3c995b8fe455feb4908d107659d7658f2ab77a1297192e6dcff6a332082a602120b6446a86d328f14e2b9e8e62dcc15190ea67acfdc68ee1e6a3320d4c8fc9d77c5b3f24ee703258f35dd586def286cdd9ba8173016bb0e91693fe1b77cbd882f3b01094bb4488ee84c069e7e43258c874a438aa721aa54ca7ac2de64ba47aca363e4bc825630c2a5d1b76b966f5a1e85a3febcada61e80968e3a549186318f49d25014ca444dbec96fa3f9f98465b1682ba89b59efc7b1da0947c9dee5248423219d37633e375ae1255cdd8714569c289fefaf45cf1e5abcc1854e40233565dce7c655f4e381d422c0f4d1b78aa88f94e30f1345b232ddf7ef40689dbb7374f39f1826ac4eab2f05efe7361a2e8adbdde5d42c862d70ce3507baf218b192e86bfd5746bc8ba193485444765a8d7e266d7ae7e7c45344fa38a7159bdcd512fd');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798942187322,1798942183967);
INSERT INTO "outages" VALUES('',1798942194831,1798942191440);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('1cfcdcb77cbf67b2f7f7efb71c7250d8');
INSERT INTO "people" VALUES('0bc1156929a623bf64d91d6b7c3ca25a');
INSERT INTO "people" VALUES('7e3dac46a86ef98e4e98288259cc266d');
INSERT INTO "people" VALUES('59ed9cc3926d94b729b4c4d1fa2cea7b');
INSERT INTO "people" VALUES('ba02abf924b738c84521374110f0fbfe');
INSERT INTO "people" VALUES('c94d91c50fcde87d65931dbce7b6882f');
INSERT INTO "people" VALUES('cbf2e959916398c7a3d4009064c7d031');
INSERT INTO "people" VALUES('83a5bae8fdc3cd22a730391748021fbd');
INSERT INTO "people" VALUES('81ee663137045df0ad196487784d3cd7');
INSERT INTO "people" VALUES('61fe5c197aebdfd7ace3ec2d1a6e43fd');
INSERT INTO "people" VALUES('a7d3465ad12335e988e23d5d35e9fd3f');
INSERT INTO "people" VALUES('0d01de0496bb6108bbb541f0d4d374e2');
INSERT INTO "people" VALUES('3f2afccbda0913ef146c185d5e1a55d1');
INSERT INTO "people" VALUES('b8c5d0a037ce74fd585aed280ee0eb60');
INSERT INTO "people" VALUES('eddafc0a6bf683cc3150d3e41b8f3318');
INSERT INTO "people" VALUES('ae28097212e3fbc87833b7f34c4405ce');
INSERT INTO "people" VALUES('ac3dcfbc63ca8e506da2ae6bb0d607ab');
INSERT INTO "people" VALUES('224b14574e0453aa240ae2c1263bdfa2');
INSERT INTO "people" VALUES('ba289827689ff7d6d2617f4d2fd08e14');
INSERT INTO "people" VALUES('99690aeed58887b36dcb7cd733adb156');
INSERT INTO "people" VALUES('9736584098cbac5e859cbe9758794c59');
INSERT INTO "people" VALUES('aaa6563c0096da3d2d9c7361e9cc8352');
INSERT INTO "people" VALUES('3fab916bb3b6531e26bb0f3a24dae726');
INSERT INTO "people" VALUES('b71885fa0922f9a7eb89bf2227bf7d9d');
INSERT INTO "people" VALUES('11ff846b74565026e345381d61430bdc');
INSERT INTO "people" VALUES('403282c242cab17bc9681daafb6c2510');
INSERT INTO "people" VALUES('e89301918d09f237ad1eb5b7232c975e');
INSERT INTO "people" VALUES('0c122433d769dda56a77f646397a2c0c');
INSERT INTO "people" VALUES('6864053175d2e56d2c6adc0b394f03ce');
INSERT INTO "people" VALUES('14b31b2c9a04131ca89651955a804d9b');
INSERT INTO "people" VALUES('5ebe32472a3967c1ee693060d23521f8');
INSERT INTO "people" VALUES('4af54444a485c49a82327b8d3ee30949');
INSERT INTO "people" VALUES('24de84fbb2a0669c705e207a80fbca51');
INSERT INTO "people" VALUES('e90086c83f1a2323eb00888307e0086c');
INSERT INTO "people" VALUES('a292b38489e1a8ac2aa77d981b88fd4f');
INSERT INTO "people" VALUES('5ee882d25aef6508369cbadc9a352a77');
INSERT INTO "people" VALUES('7fba96486bf2e792e0a50004fb8c08a4');
INSERT INTO "people" VALUES('49a58f795b7f6cd18f5dc4018b45af09');
INSERT INTO "people" VALUES('2643af2da4dd6c93228a4b4820ee6bb6');
INSERT INTO "people" VALUES('d94027f68e42187cbbefb99fe5b69892');
INSERT INTO "people" VALUES('f9603b7b3dbf625415160ac91dfa4503');
INSERT INTO "people" VALUES('684e7df23a0da4e87f24fcf74fbbf5ab');
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('513013155','24711861e8b84d81cde50c24991fb8f34fd87a90339027a8db328584eebdaef9','df9dd8f935a85584','',1798942187366);
INSERT INTO "presence" VALUES('513013155','80b5c22cbbf7b3e3fa1896a46a65264576919d32dc3690772a405a1d31fa3ee8','df9dd8f935a85584','',1798942188005);
INSERT INTO "presence" VALUES('982511173','6ed2e30cb9e68ca82064912d87e4936073f05439d2155d1cc223cb72e485445d','df9dd8f935a85584','',1798942188022);
INSERT INTO "presence" VALUES('982511173','cef539ec462381b7179708c0e03f32816fe5aefbbfe837673496d8338176e164','df9dd8f935a85584','',1798942188033);
INSERT INTO "presence" VALUES('982511173','831983f0153a3624e9bb2219ed607e621771f08a0221e4d737a029f6301be928','df9dd8f935a85584','',1798942188041);
INSERT INTO "presence" VALUES('982511173','8dd5d62d174e1b29903e741972adffc2f3c83f754c83403b751d2f59ee001f3d','df9dd8f935a85584','',1798942188049);
INSERT INTO "presence" VALUES('982511173','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','df9dd8f935a85584','',1798942188352);
INSERT INTO "presence" VALUES('982511173','ae70966172e45ee11528743ff89a588cb8e83d0b307c328b71cfb89c231f7abd','df9dd8f935a85584','',1798942188358);
INSERT INTO "presence" VALUES('597690559','19e5d7611e7eb3666b35806ba519ce8a8ed2cff27d93102f9a88f8fa35d3dd87','df9dd8f935a85584','',1798942188421);
INSERT INTO "presence" VALUES('597690559','7a4ef026efd49d9f758bc69e6c60c9c91de2fbaba9d58bbe1ea95d59a413545c','df9dd8f935a85584','',1798942188429);
INSERT INTO "presence" VALUES('597690559','19e5d7611e7eb3666b35806ba519ce8a8ed2cff27d93102f9a88f8fa35d3dd87','5746bc9e03645913','',1798942201299);
INSERT INTO "presence" VALUES('860084667','e016ea13428343400223013e4bc70c50769eb4084f0073137d7f380bc83967a0','5746bc9e03645913','',1798942201306);
INSERT INTO "presence" VALUES('860084667','e909a8e428666746c5eb93bc96b2a724efad612ef320c05e34984df8c026b8ea','5746bc9e03645913','',1798942201308);
INSERT INTO "presence" VALUES('983876465','00927950cb258c32d43d31af6d3e9657eef07e7bebb6eeb7a116ae2dbdfde0d7','5746bc9e03645913','',1798942201312);
INSERT INTO "presence" VALUES('983876465','e8f62651d011850461b321c3ba5b659475ec337e22bda68b6d3377e57975da79','5746bc9e03645913','',1798942201314);
INSERT INTO "presence" VALUES('630169456','33a47a9edc72d7acd27ec32afeed2b99b3cea0bc0ac69d5faebd5ee9e948d6df','5746bc9e03645913','',1798942201324);
INSERT INTO "presence" VALUES('630169456','f71579307cb1a41c0cfad1fffbf1777a756907621f52ed6756cf8804dbc9df75','5746bc9e03645913','',1798942201325);
INSERT INTO "presence" VALUES('630169456','4e104eecfd4274c2e5fc78016e757d6372a0bd88f7d4811896f972b3e9dc523e','5746bc9e03645913','',1798942195285);
INSERT INTO "presence" VALUES('658239801','1ec7f0d474f1a75dcf0ddb132ed67081cce6cac129e7c2f64b08c33d655e415c','5746bc9e03645913','',1798942201332);
INSERT INTO "presence" VALUES('658239801','24ccc7ceb391bcd13c1a2e49e6b32eba2ef9a5ee6e4c02cc6fecca1cf57f6c93','5746bc9e03645913','',1798942201333);
INSERT INTO "presence" VALUES('658239801','f7e6d536e14f29178adb3569fec386246428b880f425ab89a404c534e029c8d5','5746bc9e03645913','',1798942195323);
INSERT INTO "presence" VALUES('658239801','b7819a454141e57b50c1571b2ee2e7da8bd23aad440546ad16bcf346c35f8c86','5746bc9e03645913','',1798942201335);
INSERT INTO "presence" VALUES('658239801','be505b7ede73f3ac8c48bd835681ad05cc20575a8caabf2d75da85c23e218b9d','5746bc9e03645913','',1798942195336);
INSERT INTO "presence" VALUES('658239801','ba57b3e319b557da664c57462456fd121f26108fde3a03b47fca83701b5ab2ec','5746bc9e03645913','',1798942201337);
INSERT INTO "presence" VALUES('658239801','1ed68e61c0945c0b0423d8460e18adc7823f1daf6299f2a0e298a399549bd929','5746bc9e03645913','',1798942195348);
INSERT INTO "presence" VALUES('658239801','ce81177ab7b581baf565b5550174e5c9e69da6b00f824d0c861c74e5bc31c5b0','5746bc9e03645913','',1798942201339);
INSERT INTO "presence" VALUES('658239801','15a02c1708ff1ee82ec8e6661c4de7f709afbf98d1f2fa605ab2b18efd5a9abc','5746bc9e03645913','',1798942195362);
INSERT INTO "presence" VALUES('658239801','64e79440f7d0325479dba9dac2f882f97b56526b3b3b6ae8956e32f8b53b807a','5746bc9e03645913','',1798942201340);
INSERT INTO "presence" VALUES('658239801','1ad68439060bb901311ef3f547889996844c1c73a164bfe5904aa7d1fa835649','5746bc9e03645913','',1798942195382);
INSERT INTO "presence" VALUES('658239801','d6e8f85a0bb8f368d667495d3f382260730a63fc137a7ea1937b9329a0cc9e8c','5746bc9e03645913','',1798942201342);
INSERT INTO "presence" VALUES('658239801','11d3b2ace4d9c3574541a16a5807733cdb03bc5c9789b03bdf538ccb3c572855','5746bc9e03645913','',1798942195395);
INSERT INTO "presence" VALUES('952452786','4ccef4d8f6c60486ea0cc1f008d08189a9012448d17e7f0980acc45842c2dac2','5746bc9e03645913','',1798942201361);
INSERT INTO "presence" VALUES('952452786','845f53b198f37b5b4004a9ff284a73ddf6d87c4e2feb5cd6bc6aa370ca63c287','5746bc9e03645913','',1798942201363);
INSERT INTO "presence" VALUES('952452786','54b63331c45a56ceadcf60c440e540eff02646296e3809fca255ebe7079f9d4e','5746bc9e03645913','',1798942195630);
INSERT INTO "presence" VALUES('952452786','55b3658f9c5da1cb22417d08b4f10db239ac91b07bacec99216d9be3c3dd8d81','5746bc9e03645913','',1798942198803);
INSERT INTO "presence" VALUES('952452786','bd967371578fe1395719c858f7b9ee45abb482ec9ab12c32c44bae8564d29bd3','5746bc9e03645913','',1798942195642);
INSERT INTO "presence" VALUES('952452786','87ab37103bf294776495aed7c6c1d684e28f91fa402f47ccd24a36cc010e77e6','5746bc9e03645913','',1798942198808);
INSERT INTO "presence" VALUES('952452786','1e87106e1a40c671a87384ac0c5c87985a44a9985b2d20d1c65e1adff3b2b4fc','5746bc9e03645913','',1798942195653);
INSERT INTO "presence" VALUES('952452786','8a18532d2e3d58a5fd47aaa3bbc96e42db3fde77a45092cc7927972f2311f688','5746bc9e03645913','',1798942198809);
INSERT INTO "presence" VALUES('952452786','076e11b8b3613b49bb695779b9ced26266efb98127de1580f4374d45bf5f30b6','5746bc9e03645913','',1798942195665);
INSERT INTO "presence" VALUES('942651350','8f9a4216bc1d84cb4c3adb12da7b72e5c130b3ee502533fd92bbc4a8136fd5fe','5746bc9e03645913','',1798942198872);
INSERT INTO "presence" VALUES('942651350','b7f769fce270487bd53b24fa5f30dd41beb061605b3873e8bde7c4756253cd49','5746bc9e03645913','',1798942198880);
INSERT INTO "presence" VALUES('942651350','33684f968f372d3950f686bd538f2668e8259c38214ad3277ab674224c7bf621','5746bc9e03645913','',1798942198890);
INSERT INTO "presence" VALUES('942651350','6281b65a7797312a05bd25c1b3d0b32390fc093c889a3a2a8350c17a961c82c5','5746bc9e03645913','',1798942198898);
INSERT INTO "presence" VALUES('826541738','9a4d9e401163b51ba4385893b0ba0b41724a77142d43b6bb8c7a3362d2f07fac','5746bc9e03645913','',1798942199061);
INSERT INTO "presence" VALUES('826541738','273a6106259486515cd7f94cb39891a897c28f3899c6c3977fd0dc2d5a39e0cf','5746bc9e03645913','',1798942199069);
INSERT INTO "presence" VALUES('826541738','00d22dd488dd500c94a842ee8dee9b98efecda8c53858090926b792eeb0ba673','5746bc9e03645913','',1798942199078);
INSERT INTO "presence" VALUES('826541738','6fb8b287828bc2bf9e4c4658bfbc95d4a8f84270c1756ef72c6ef3430213c79d','5746bc9e03645913','',1798942199088);
INSERT INTO "presence" VALUES('826541738','2b6437698ce9ee9e0c779d6a07c6d6cb5eec430e917387bff5faba4a348e6919','5746bc9e03645913','',1798942199096);
INSERT INTO "presence" VALUES('990960571','4da65a3c8c71a00e3b7ad9dfcc9ed063d354ea516ee648424def4d1be7db28d4','5746bc9e03645913','',1798942199579);
INSERT INTO "presence" VALUES('990960571','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','5746bc9e03645913','',1798942199588);
INSERT INTO "presence" VALUES('708950275','d66ae3cc4ff7de710805481ba0dc86bc85377bb8210b02864f4a847888a7a1f8','5746bc9e03645913','',1798942200162);
INSERT INTO "presence" VALUES('708950275','7a1db26f4ab56a746ae33adceb4946c37c59f17dcbd1ffb039bd42496fc6c37e','5746bc9e03645913','',1798942200174);
INSERT INTO "presence" VALUES('513013155','80b5c22cbbf7b3e3fa1896a46a65264576919d32dc3690772a405a1d31fa3ee8','5746bc9e03645913','',1798942201263);
INSERT INTO "presence" VALUES('513013155','24711861e8b84d81cde50c24991fb8f34fd87a90339027a8db328584eebdaef9','5746bc9e03645913','',1798942201265);
INSERT INTO "presence" VALUES('982511173','6ed2e30cb9e68ca82064912d87e4936073f05439d2155d1cc223cb72e485445d','5746bc9e03645913','',1798942201280);
INSERT INTO "presence" VALUES('982511173','cef539ec462381b7179708c0e03f32816fe5aefbbfe837673496d8338176e164','5746bc9e03645913','',1798942201282);
INSERT INTO "presence" VALUES('982511173','ae70966172e45ee11528743ff89a588cb8e83d0b307c328b71cfb89c231f7abd','5746bc9e03645913','',1798942201284);
INSERT INTO "presence" VALUES('982511173','8dd5d62d174e1b29903e741972adffc2f3c83f754c83403b751d2f59ee001f3d','5746bc9e03645913','',1798942201286);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('e01f19382282225a',1798942183968);
INSERT INTO "processes" VALUES('df9dd8f935a85584',1798942188453);
INSERT INTO "processes" VALUES('5746bc9e03645913',1798942201363);
CREATE TABLE prompts (
	device VARCHAR(64) NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	since BIGINT NOT NULL, 
	PRIMARY KEY (device, kind), 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "prompts" VALUES('7762baa39625b723b682231834dbd04c02f0e57578acc84dc718325ccc390412','recovery',1798942184101);
INSERT INTO "prompts" VALUES('df88c74e3ae82b044276f0afc3846dfef81ef8e94f9aa7e4909429f204e0c2f2','recovery',1798942184129);
INSERT INTO "prompts" VALUES('51741c8a1da5cabee7a360f0ed0821afd8321cd0cb18ad5fae4a924b62154a3e','recovery',1798942188012);
INSERT INTO "prompts" VALUES('c91b99ac33c573045cd885737aab870f70f50a5b17580cb9a487cb7e8dd55845','recovery',1798942188027);
INSERT INTO "prompts" VALUES('4acadf6d5e40a21a1a4727c2239cfa17c6770a5bd89247bc2be4aac44ce7eb0f','recovery',1798942188036);
INSERT INTO "prompts" VALUES('e64f1ad3192a054cb94a196490d17649cfda65be70a46ba82b446db1041968cf','recovery',1798942188044);
INSERT INTO "prompts" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','recovery',1798942188320);
INSERT INTO "prompts" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','recovery',1798942188337);
INSERT INTO "prompts" VALUES('bad4c948e61ce93a765f7a78c959f02b1fe88af466bb3da793e1d8c7c937c736','recovery',1798942188412);
INSERT INTO "prompts" VALUES('f4870b711c55f50fd3e419bfb27d5e84abea3d5176dd3ffdf8e9dd5a039f05e8','recovery',1798942188424);
INSERT INTO "prompts" VALUES('4eef07344747a962f637e646ced22021f320056dee22d6140026f3f2fec85f98','recovery',1798942194953);
INSERT INTO "prompts" VALUES('50e3df9da855190b6ff3dc8327d58f62484b337a0584d405f071ce312fc44ce4','recovery',1798942194972);
INSERT INTO "prompts" VALUES('59c87f763e872fec0b36abcdf7f8ed30f54f6b52c0f88e40f48aecca1a274b2f','recovery',1798942194982);
INSERT INTO "prompts" VALUES('751fd1b3f68b2deb20215dedfd6feaf0ecf5383d2074addd69e0260198e4e231','recovery',1798942194995);
INSERT INTO "prompts" VALUES('d5578c9c41ca85970228c46392c6f32919c8cb16e924b945a437efdaa70b4244','recovery',1798942195257);
INSERT INTO "prompts" VALUES('b9df75fabdf8c540368637f15348edb88ebd4a564237fb29ecadc5a1a41acfc4','recovery',1798942195270);
INSERT INTO "prompts" VALUES('cd581f4431a4a050b0c33c416543367d56ebbc404dcb4a9a0f2adeb11cf5da50','recovery',1798942195279);
INSERT INTO "prompts" VALUES('b6f5f147a4fe69393997965f9be89cfe4d56eea85799937104404076977befc6','recovery',1798942195299);
INSERT INTO "prompts" VALUES('f7e6d536e14f29178adb3569fec386246428b880f425ab89a404c534e029c8d5','recovery',1798942195314);
INSERT INTO "prompts" VALUES('be505b7ede73f3ac8c48bd835681ad05cc20575a8caabf2d75da85c23e218b9d','recovery',1798942195328);
INSERT INTO "prompts" VALUES('1ed68e61c0945c0b0423d8460e18adc7823f1daf6299f2a0e298a399549bd929','recovery',1798942195341);
INSERT INTO "prompts" VALUES('15a02c1708ff1ee82ec8e6661c4de7f709afbf98d1f2fa605ab2b18efd5a9abc','recovery',1798942195353);
INSERT INTO "prompts" VALUES('1ad68439060bb901311ef3f547889996844c1c73a164bfe5904aa7d1fa835649','recovery',1798942195371);
INSERT INTO "prompts" VALUES('11d3b2ace4d9c3574541a16a5807733cdb03bc5c9789b03bdf538ccb3c572855','recovery',1798942195387);
INSERT INTO "prompts" VALUES('cecebe3da3f290acec75f8c48d1a8bb1e7553a8ab130d935823aa4523ecb6cca','recovery',1798942195609);
INSERT INTO "prompts" VALUES('54b63331c45a56ceadcf60c440e540eff02646296e3809fca255ebe7079f9d4e','recovery',1798942195622);
INSERT INTO "prompts" VALUES('bd967371578fe1395719c858f7b9ee45abb482ec9ab12c32c44bae8564d29bd3','recovery',1798942195634);
INSERT INTO "prompts" VALUES('1e87106e1a40c671a87384ac0c5c87985a44a9985b2d20d1c65e1adff3b2b4fc','recovery',1798942195646);
INSERT INTO "prompts" VALUES('076e11b8b3613b49bb695779b9ced26266efb98127de1580f4374d45bf5f30b6','recovery',1798942195658);
INSERT INTO "prompts" VALUES('fe07e094500887adcb6744fcb8571138039eec64a2b07ab7088a99a6922fb8e8','recovery',1798942198864);
INSERT INTO "prompts" VALUES('76547e54a45c2302c143d681ae3eeff96aa60b6e8f941a96120f8b14cbbae850','recovery',1798942198875);
INSERT INTO "prompts" VALUES('c31ed022148ed3e3cefb5010185a1ab69d617a0ef88368cd81c682c13f533b6f','recovery',1798942198885);
INSERT INTO "prompts" VALUES('8d836e5ca5ade3717cf7829acd3fec8dd678f03cfd6dc3361d85d7a7d09e3a50','recovery',1798942198893);
INSERT INTO "prompts" VALUES('dbbcb89abfba60f842e68398110c403b3f46f3cc053c7bf57535f72425b9ebb6','recovery',1798942199064);
INSERT INTO "prompts" VALUES('415467d15ac866d15d62919640dc0d9d7a9f7e3df66d4c529b0f501fc93b187c','recovery',1798942199073);
INSERT INTO "prompts" VALUES('ffd004c33971f0db410f02f56339d99bb6546e784ad9baf8a24a65fb0ef4936b','recovery',1798942199082);
INSERT INTO "prompts" VALUES('c84b12ff533a6a25c2c8fa2e0808962d1216afaf5a793f8b2d141dd99179861e','recovery',1798942199091);
INSERT INTO "prompts" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','new_device',1798942199229);
INSERT INTO "prompts" VALUES('c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651','recovery',1798942199537);
INSERT INTO "prompts" VALUES('64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393','recovery',1798942199566);
INSERT INTO "prompts" VALUES('ec7585c8bad1f73578731ec2b971f047b76f6430e019f9309b1fb38adf4e306f','recovery',1798942200148);
INSERT INTO "prompts" VALUES('15a8396f9431718ff7a358efc4e5df5c24a2fa2a89fdc4916c103548eefbaa60','recovery',1798942200167);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798942201039);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgKTpz2D7e+bQfV2Wf
T1TZdePHDGP7xMvmHKpOxor8XtShRANCAAQ9q2DcQToId/Ls4K2o4i+HUOaJx2NA
lEOZZcd5Tjc/fbMrNg0zJ52nEmU7Y5SRE7dkhGiCWUNT8m+gZJSebP0+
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
INSERT INTO "pushes" VALUES('513013155',1,'http://127.0.0.1:34149/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('513013155',7,2,1798942184106,1798942188006,NULL,NULL,'513013155',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"cd3903442701a51754c90dd832fe014a1931b9f224d2a3a2c05eb1fb9fb2afa5","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798942187367,"wins_against_bots":0,"places":[1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('982511173',63,3,1798942188014,1798942188404,NULL,NULL,'982511173',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"72777f36759082294d97b65812b89832a396281cfe1717d3670002f8596b9f9f","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[2,-2],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('597690559',14,1,1798942188414,1798942194948,NULL,NULL,'597690559',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"908fb69d9a58e7e07fc2b04ae9ead73b79e60dc0014a8eff502d9e7cefd84706","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('860084667',2,1,1798942194956,1798942194975,NULL,NULL,'860084667',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"da8bd983813d8b7bb2b6ae49b1629ca3f025c913f8998bb0490b6f54dd15625e","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('983876465',71,2,1798942194984,1798942195252,NULL,NULL,'983876465',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"187ddf420c770925520aec751d3b3d95129a313ad2c58cfad84840c256301d31","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[1],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[3,1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('630169456',6,1,1798942195259,1798942195296,NULL,NULL,'630169456',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"e430827bc267a437d4a697309ed3b7043f9330cbc62d8726e48f5f40b0a0cb88","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('658239801',14,1,1798942195301,1798942195551,1899989200000,NULL,'658239801',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"f38319c8000f7d8e15bf11eb5fa5abe5225b08525e530381c7bd06cb1b7b7c83","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('183695301',11,1,1798942195417,1798942195541,NULL,NULL,'658239801',1,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"0a054e3f0d25c780ce6b5bfadc1b4d5964fad5d8192afb8ec7763adbded9f756","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('750318501',13,1,1798942195417,1798942195541,NULL,NULL,'658239801',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"a5ac0d4b19abd06be1967033e97a0843db15ec3eb930c8e60ecf8e5aad8082ec","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('222099901',7,1,1798942195544,1798942195600,NULL,NULL,'658239801',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"9ed445336b35de1051306bbac4f7593df881e6cd5e6609b8f5d718e76099ce0f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('952452786',14,1,1798942195611,1798942198856,1899989200000,NULL,'952452786',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"830343841d523403d5db27664e1d1ec2b90ba3158b9735134a21e62725130da6","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('881609286',14,1,1798942195688,1798942198765,NULL,NULL,'952452786',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"f16df50e6ce5d618949b62cdce54c0626a45eacecc932fa8e524621c9725e38d","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('706952386',5,1,1798942198765,1798942198821,NULL,NULL,'952452786',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"f7332e6d5c5128a00e8f72aa66aebb0063102708a147dbebb2f2a3d95d3e2559","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('732503686',4,1,1798942198765,1798942198860,NULL,NULL,'952452786',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"8ca021d8b9f5bd481307046ccd9ce490c5a5da82a6780ac50bbaecd997d3240a","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('942651350',30,2,1798942198866,1798942199047,NULL,NULL,'942651350',0,10,'{"settings":{"game":"cheese-party","house_rules":{"cheese-party":{"laps":"one","last_call":"on"}},"pace":{"turn_seconds":0}},"seed":"1f932f4547c4af5dad9c8003685495c8a14c940475f05bb187f0367dffcb72e0","match":2,"previous":{"match":1,"game":"cheese-party","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[4,4,6,4],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[2,4,1,2]},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('826541738',23,2,1798942199052,1798942199541,NULL,NULL,'826541738',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"8b56ebb5dd3374664d3c809b0affa569cc0fa965a499abe865f82675ce9dc3b5","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[4],"scores":[0,0,1,1,2],"resigned":null},"slow_until":null,"wins_against_bots":0,"places":[4,4,2,2,1]},"news":null,"asked_at":null}',' 1 ');
INSERT INTO "rooms" VALUES('990960571',21,1,1798942199570,1798942199662,NULL,NULL,'990960571',0,20,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"boldest"}},"pace":{"turn_seconds":0}},"seed":"8267bfeab937fb9e81aa776c35b658d739fbcf4ffabc10bfb64ebea8162b41ff","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('708950275',3,1,1798942200152,1798942201096,NULL,NULL,'708950275',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"12a44496c24c60978012cd284286944f6684dc66d28eaecea485e05d2da859f0","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('222099901',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('222099901',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('222099901',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('222099901',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('881609286',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('513013155',3,0);
INSERT INTO "stirs" VALUES('982511173',5,0);
INSERT INTO "stirs" VALUES('597690559',3,0);
INSERT INTO "stirs" VALUES('983876465',3,0);
INSERT INTO "stirs" VALUES('860084667',2,0);
INSERT INTO "stirs" VALUES('630169456',2,0);
INSERT INTO "stirs" VALUES('658239801',3,0);
INSERT INTO "stirs" VALUES('222099901',2,4);
INSERT INTO "stirs" VALUES('881609286',0,1);
INSERT INTO "stirs" VALUES('952452786',3,0);
INSERT INTO "stirs" VALUES('942651350',1,0);
INSERT INTO "stirs" VALUES('826541738',8,0);
INSERT INTO "stirs" VALUES('990960571',1,0);
INSERT INTO "stirs" VALUES('708950275',1,0);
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
INSERT INTO "subscriptions" VALUES('80b5c22cbbf7b3e3fa1896a46a65264576919d32dc3690772a405a1d31fa3ee8','513013155','http://127.0.0.1:34149/phone/0','BNA6rh8uf9-Pql0BlKq-In-xYFbsKtGg-X5qLRCdzLRHsdd3VW-17FHpkNjchikSjTcoBNh47NQgTezy5h7RPkQ','38TTAaUojCPLaHG7fYajzg','fa','http://127.0.0.1:42687',1798942184152);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('513013155','80b5c22cbbf7b3e3fa1896a46a65264576919d32dc3690772a405a1d31fa3ee8','7762baa39625b723b682231834dbd04c02f0e57578acc84dc718325ccc390412');
INSERT INTO "tokens" VALUES('513013155','24711861e8b84d81cde50c24991fb8f34fd87a90339027a8db328584eebdaef9','df88c74e3ae82b044276f0afc3846dfef81ef8e94f9aa7e4909429f204e0c2f2');
INSERT INTO "tokens" VALUES('982511173','6ed2e30cb9e68ca82064912d87e4936073f05439d2155d1cc223cb72e485445d','51741c8a1da5cabee7a360f0ed0821afd8321cd0cb18ad5fae4a924b62154a3e');
INSERT INTO "tokens" VALUES('982511173','cef539ec462381b7179708c0e03f32816fe5aefbbfe837673496d8338176e164','c91b99ac33c573045cd885737aab870f70f50a5b17580cb9a487cb7e8dd55845');
INSERT INTO "tokens" VALUES('982511173','831983f0153a3624e9bb2219ed607e621771f08a0221e4d737a029f6301be928','4acadf6d5e40a21a1a4727c2239cfa17c6770a5bd89247bc2be4aac44ce7eb0f');
INSERT INTO "tokens" VALUES('982511173','8dd5d62d174e1b29903e741972adffc2f3c83f754c83403b751d2f59ee001f3d','e64f1ad3192a054cb94a196490d17649cfda65be70a46ba82b446db1041968cf');
INSERT INTO "tokens" VALUES('982511173','bc3e7971c310ff103fe60837f3975c307196ed9518926f8fc815df4b2449df7c','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('982511173','ae70966172e45ee11528743ff89a588cb8e83d0b307c328b71cfb89c231f7abd','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('597690559','19e5d7611e7eb3666b35806ba519ce8a8ed2cff27d93102f9a88f8fa35d3dd87','bad4c948e61ce93a765f7a78c959f02b1fe88af466bb3da793e1d8c7c937c736');
INSERT INTO "tokens" VALUES('597690559','7a4ef026efd49d9f758bc69e6c60c9c91de2fbaba9d58bbe1ea95d59a413545c','f4870b711c55f50fd3e419bfb27d5e84abea3d5176dd3ffdf8e9dd5a039f05e8');
INSERT INTO "tokens" VALUES('860084667','e016ea13428343400223013e4bc70c50769eb4084f0073137d7f380bc83967a0','4eef07344747a962f637e646ced22021f320056dee22d6140026f3f2fec85f98');
INSERT INTO "tokens" VALUES('860084667','e909a8e428666746c5eb93bc96b2a724efad612ef320c05e34984df8c026b8ea','50e3df9da855190b6ff3dc8327d58f62484b337a0584d405f071ce312fc44ce4');
INSERT INTO "tokens" VALUES('983876465','00927950cb258c32d43d31af6d3e9657eef07e7bebb6eeb7a116ae2dbdfde0d7','59c87f763e872fec0b36abcdf7f8ed30f54f6b52c0f88e40f48aecca1a274b2f');
INSERT INTO "tokens" VALUES('983876465','e8f62651d011850461b321c3ba5b659475ec337e22bda68b6d3377e57975da79','751fd1b3f68b2deb20215dedfd6feaf0ecf5383d2074addd69e0260198e4e231');
INSERT INTO "tokens" VALUES('630169456','33a47a9edc72d7acd27ec32afeed2b99b3cea0bc0ac69d5faebd5ee9e948d6df','d5578c9c41ca85970228c46392c6f32919c8cb16e924b945a437efdaa70b4244');
INSERT INTO "tokens" VALUES('630169456','f71579307cb1a41c0cfad1fffbf1777a756907621f52ed6756cf8804dbc9df75','b9df75fabdf8c540368637f15348edb88ebd4a564237fb29ecadc5a1a41acfc4');
INSERT INTO "tokens" VALUES('630169456','4e104eecfd4274c2e5fc78016e757d6372a0bd88f7d4811896f972b3e9dc523e','cd581f4431a4a050b0c33c416543367d56ebbc404dcb4a9a0f2adeb11cf5da50');
INSERT INTO "tokens" VALUES('658239801','1ec7f0d474f1a75dcf0ddb132ed67081cce6cac129e7c2f64b08c33d655e415c','b6f5f147a4fe69393997965f9be89cfe4d56eea85799937104404076977befc6');
INSERT INTO "tokens" VALUES('658239801','24ccc7ceb391bcd13c1a2e49e6b32eba2ef9a5ee6e4c02cc6fecca1cf57f6c93','f7e6d536e14f29178adb3569fec386246428b880f425ab89a404c534e029c8d5');
INSERT INTO "tokens" VALUES('658239801','b7819a454141e57b50c1571b2ee2e7da8bd23aad440546ad16bcf346c35f8c86','be505b7ede73f3ac8c48bd835681ad05cc20575a8caabf2d75da85c23e218b9d');
INSERT INTO "tokens" VALUES('658239801','ba57b3e319b557da664c57462456fd121f26108fde3a03b47fca83701b5ab2ec','1ed68e61c0945c0b0423d8460e18adc7823f1daf6299f2a0e298a399549bd929');
INSERT INTO "tokens" VALUES('658239801','ce81177ab7b581baf565b5550174e5c9e69da6b00f824d0c861c74e5bc31c5b0','15a02c1708ff1ee82ec8e6661c4de7f709afbf98d1f2fa605ab2b18efd5a9abc');
INSERT INTO "tokens" VALUES('658239801','64e79440f7d0325479dba9dac2f882f97b56526b3b3b6ae8956e32f8b53b807a','1ad68439060bb901311ef3f547889996844c1c73a164bfe5904aa7d1fa835649');
INSERT INTO "tokens" VALUES('658239801','d6e8f85a0bb8f368d667495d3f382260730a63fc137a7ea1937b9329a0cc9e8c','11d3b2ace4d9c3574541a16a5807733cdb03bc5c9789b03bdf538ccb3c572855');
INSERT INTO "tokens" VALUES('952452786','4ccef4d8f6c60486ea0cc1f008d08189a9012448d17e7f0980acc45842c2dac2','cecebe3da3f290acec75f8c48d1a8bb1e7553a8ab130d935823aa4523ecb6cca');
INSERT INTO "tokens" VALUES('952452786','845f53b198f37b5b4004a9ff284a73ddf6d87c4e2feb5cd6bc6aa370ca63c287','54b63331c45a56ceadcf60c440e540eff02646296e3809fca255ebe7079f9d4e');
INSERT INTO "tokens" VALUES('952452786','55b3658f9c5da1cb22417d08b4f10db239ac91b07bacec99216d9be3c3dd8d81','bd967371578fe1395719c858f7b9ee45abb482ec9ab12c32c44bae8564d29bd3');
INSERT INTO "tokens" VALUES('952452786','87ab37103bf294776495aed7c6c1d684e28f91fa402f47ccd24a36cc010e77e6','1e87106e1a40c671a87384ac0c5c87985a44a9985b2d20d1c65e1adff3b2b4fc');
INSERT INTO "tokens" VALUES('952452786','8a18532d2e3d58a5fd47aaa3bbc96e42db3fde77a45092cc7927972f2311f688','076e11b8b3613b49bb695779b9ced26266efb98127de1580f4374d45bf5f30b6');
INSERT INTO "tokens" VALUES('942651350','8f9a4216bc1d84cb4c3adb12da7b72e5c130b3ee502533fd92bbc4a8136fd5fe','fe07e094500887adcb6744fcb8571138039eec64a2b07ab7088a99a6922fb8e8');
INSERT INTO "tokens" VALUES('942651350','b7f769fce270487bd53b24fa5f30dd41beb061605b3873e8bde7c4756253cd49','76547e54a45c2302c143d681ae3eeff96aa60b6e8f941a96120f8b14cbbae850');
INSERT INTO "tokens" VALUES('942651350','33684f968f372d3950f686bd538f2668e8259c38214ad3277ab674224c7bf621','c31ed022148ed3e3cefb5010185a1ab69d617a0ef88368cd81c682c13f533b6f');
INSERT INTO "tokens" VALUES('942651350','6281b65a7797312a05bd25c1b3d0b32390fc093c889a3a2a8350c17a961c82c5','8d836e5ca5ade3717cf7829acd3fec8dd678f03cfd6dc3361d85d7a7d09e3a50');
INSERT INTO "tokens" VALUES('826541738','9a4d9e401163b51ba4385893b0ba0b41724a77142d43b6bb8c7a3362d2f07fac','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('826541738','273a6106259486515cd7f94cb39891a897c28f3899c6c3977fd0dc2d5a39e0cf','dbbcb89abfba60f842e68398110c403b3f46f3cc053c7bf57535f72425b9ebb6');
INSERT INTO "tokens" VALUES('826541738','00d22dd488dd500c94a842ee8dee9b98efecda8c53858090926b792eeb0ba673','415467d15ac866d15d62919640dc0d9d7a9f7e3df66d4c529b0f501fc93b187c');
INSERT INTO "tokens" VALUES('826541738','6fb8b287828bc2bf9e4c4658bfbc95d4a8f84270c1756ef72c6ef3430213c79d','ffd004c33971f0db410f02f56339d99bb6546e784ad9baf8a24a65fb0ef4936b');
INSERT INTO "tokens" VALUES('826541738','2b6437698ce9ee9e0c779d6a07c6d6cb5eec430e917387bff5faba4a348e6919','c84b12ff533a6a25c2c8fa2e0808962d1216afaf5a793f8b2d141dd99179861e');
INSERT INTO "tokens" VALUES('826541738','17dcf1e2b0bfc79ffa3413417a85cbf2f9e41fd8adfdc22b028bbc4e2700cfd4','c1c93a6c6afebb7846b4de640e652593e06222f797b133f8cce4c2e08f9cb651');
INSERT INTO "tokens" VALUES('990960571','4da65a3c8c71a00e3b7ad9dfcc9ed063d354ea516ee648424def4d1be7db28d4','64bfe0b4215a18f523c83d3ddf54530dff098b54d16ce2828080fa39b5bd8393');
INSERT INTO "tokens" VALUES('708950275','d66ae3cc4ff7de710805481ba0dc86bc85377bb8210b02864f4a847888a7a1f8','ec7585c8bad1f73578731ec2b971f047b76f6430e019f9309b1fb38adf4e306f');
INSERT INTO "tokens" VALUES('708950275','7a1db26f4ab56a746ae33adceb4946c37c59f17dcbd1ffb039bd42496fc6c37e','15a8396f9431718ff7a358efc4e5df5c24a2fa2a89fdc4916c103548eefbaa60');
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
