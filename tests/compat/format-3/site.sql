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
INSERT INTO "chat" VALUES('991874109','table',4,1798552903452,2,'علی',1,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('991874109','table',5,1798552903469,3,'Maryam',2,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('382743309','spectators',2,1798552914883,2,'Watcher',1,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('235887240','spectators',1,1798552916856,5,'Leila',4,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('235887240','spectators',2,1798552916974,5,'Leila',4,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('865221451','table',2,1798552917318,1,'Sara',0,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('865221451','table',3,1798552917328,2,'Nima',1,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('865221451','table',4,1798552917339,3,'Removed',2,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('865221451','table',6,1798552917360,5,'Left',4,'Good game, says 4',NULL,NULL,6);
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
INSERT INTO "days" VALUES(20816,2,1);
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
INSERT INTO "devices" VALUES('454b705261b743a4fed86c2ec724bc4e4d3c338059fbde4d81d4cce7b97ea83a','c20ba22777e377d0451ea84a6fd33c4d','python-httpx/0.29.0',1798552891332,1798552891332,1798552891332);
INSERT INTO "devices" VALUES('2dab9c691ec95808b1ceb6e1cd9193db6ec393e1a15218128c7d9d1907cae59e','bc8b0671a82be124e0880f9f0cda53d2','python-httpx/0.29.0',1798552891416,1798552891416,1798552891416);
INSERT INTO "devices" VALUES('17991670f2f1008186bff9ce6957f60f92d8712b739c3a9ad32ef3a0435ec992','037c293dfe881750081bd0ad3541ab21','python-httpx/0.29.0',1798552901185,1798552901185,1798552901185);
INSERT INTO "devices" VALUES('a4140af9451dd106e5437e400a84737bccdc52cfe4d5e06a2c626a95c7965a3b','ce77a42a294cb711386f26a23c9b79ad','python-httpx/0.29.0',1798552901306,1798552901306,1798552901306);
INSERT INTO "devices" VALUES('a42e304326d8172d224cb901bb4de2d8434f3e4f34a48df0463b4c42616cfe52','f3159738154b6c9fc428da1abf140955','python-httpx/0.29.0',1798552901351,1798552901351,1798552901351);
INSERT INTO "devices" VALUES('f7bc6d7f97ce712bbb9725e4af1d500548c2d58c21c206102448ed333d0c37d1','e13bbbaec41fea6ce09041305fcaf8b9','python-httpx/0.29.0',1798552901389,1798552901389,1798552901389);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','34b9b180ae99bbde68c9316f311d9f25','python-httpx/0.29.0',1798552903571,1798552903571,1798552903571);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','a963c658a2e6a18c7ad2db1005d98c92','python-httpx/0.29.0',1798552903650,1798552903650,1798552903650);
INSERT INTO "devices" VALUES('fee28b9c9e00f7510e9088b70d0e3fda9071911bee2a9b992480bf0a095cb9d3','fd09793ed594e99b14130d9d4a9c901d','python-httpx/0.29.0',1798552903979,1798552903979,1798552903979);
INSERT INTO "devices" VALUES('cceb3a9cf48798611a72a0327fc5b0249219f107f15b8532acf470b183ed85f3','e944b048ba9520e8a0b5aa31300b794d','python-httpx/0.29.0',1798552903999,1798552903999,1798552903999);
INSERT INTO "devices" VALUES('b79f75139575693e122ea6c8f4b3fdf9cd748816385791b443180cb6b1de75c3','fbd8cbb4e4e63ef4580df4e4beea183b','python-httpx/0.29.0',1798552914481,1798552914481,1798552914481);
INSERT INTO "devices" VALUES('a304c398321ad35da147cf607fc135a9101451521359993274775ef81c275f16','2ceac284f22756a822a34489718d22d9','python-httpx/0.29.0',1798552914587,1798552914587,1798552914587);
INSERT INTO "devices" VALUES('cbd7580a6a01977eb1cfa564e5d89c759fbdba343061e706a2e28a9ddfadb3ce','e2de8b69433dcdee7ce9e3bb51ead941','python-httpx/0.29.0',1798552914645,1798552914645,1798552914645);
INSERT INTO "devices" VALUES('5d22944f19f9104e83f14cd7e6ecfc371f8b9063d996e4fd115d8b9ea763119e','a63c337d8c38639736b8ee1facfe00d7','python-httpx/0.29.0',1798552914755,1798552914755,1798552914755);
INSERT INTO "devices" VALUES('3afd95c36ddd2464daba320d5aabb925194b08e4fe88323ad5dfee7a168bc0d9','47bdfab317638bd58d2d99ff4d163172','python-httpx/0.29.0',1798552915528,1798552915528,1798552915528);
INSERT INTO "devices" VALUES('0482f09131bd4324e8867ea9ed5bc28eac7e1d3604e7a088f1612a8aed39c669','76e41341505306f02a87ec31e0485a13','python-httpx/0.29.0',1798552915553,1798552915553,1798552915553);
INSERT INTO "devices" VALUES('be5889714dccea80776c1deac6b4e34c30c0810d72c865a18576e79c474b76d2','6788229d75e826a2a0c0f77701325564','python-httpx/0.29.0',1798552915570,1798552915570,1798552915570);
INSERT INTO "devices" VALUES('996300c5da5e0d4668875e2b8bf3030b8cc300284f4035c6b29df37dd17c8d7f','06acfa7977106d00c4e83d4dbb3fb3fa','python-httpx/0.29.0',1798552915722,1798552915722,1798552915722);
INSERT INTO "devices" VALUES('7d7818debe9732e13a6f2ff7371683346a9a6350b4ef313919289f3ce648ec2d','61c5d923c5d7d8012d0b206144b825a2','python-httpx/0.29.0',1798552915818,1798552915818,1798552915818);
INSERT INTO "devices" VALUES('323cfb7658f7d59a2dff0125bd3aa5089a4515f5df043656a48f9e2066a2639e','c2618b1648c4526afbf6de8b4129e35a','python-httpx/0.29.0',1798552915869,1798552915869,1798552915869);
INSERT INTO "devices" VALUES('c7e07e1b1c87f3dbf186cc0e9967a53249238513b40d1abbdc070e05be976aa8','92df4c7d59b9843fdf8b398fdbd2ece5','python-httpx/0.29.0',1798552915956,1798552915956,1798552915956);
INSERT INTO "devices" VALUES('29ba727aa021b7032869db538a692825e38a990a97609e5489eed7ed06990bf8','c1283c143d0f8b89ec3e99c8710e2d16','python-httpx/0.29.0',1798552916008,1798552916008,1798552916008);
INSERT INTO "devices" VALUES('4046fe006c918049a4a8f19c0f33b2dc27a7c69737e78ff18e4dd87c76442795','5b145a0419b76fe6e3f22b776cac62ba','python-httpx/0.29.0',1798552916153,1798552916153,1798552916153);
INSERT INTO "devices" VALUES('1054bbd413ce5fbeb92f9e06f2df086296bb10e47018c9c90ebeea3fb7ffd464','39ace5fd7835ddb62383532bd950149a','python-httpx/0.29.0',1798552916206,1798552916206,1798552916206);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','05976fee44b97e6bc996b36e29b53d85','python-httpx/0.29.0',1798552917012,1798552917012,1798552917012);
INSERT INTO "devices" VALUES('3506f9adaa3719b1771c2c331148966970ae78095178fc12835ac57b7421e98d','824bd94b5cbd3d383090746b463491e1','python-httpx/0.29.0',1798552917028,1798552917028,1798552917028);
INSERT INTO "devices" VALUES('f869caa49bceaa3d21d0ed1b3bf2ca8336db2f7d9cc2bf0bdc0afcb813769338','234869dff938da6388ce7a382429eec7','python-httpx/0.29.0',1798552917041,1798552917041,1798552917041);
INSERT INTO "devices" VALUES('e7b77d4ba306a38c61270dd7470e446a202fbce2f3cefe1c0f8bbfad89d23ef9','65bbb3fd31e972988d2ebcc8f06dcde0','python-httpx/0.29.0',1798552917052,1798552917052,1798552917052);
INSERT INTO "devices" VALUES('9a8fd24f053d722c8d0d48e6e2419cde7d60d1b5378ba7f40618e288a0ae35f3','6924b6a69a5a1ec25a86087355f2c994','python-httpx/0.29.0',1798552917064,1798552917064,1798552917064);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','05976fee44b97e6bc996b36e29b53d85','python-httpx/0.29.0',1798552917470,1798552917470,1798552917470);
INSERT INTO "devices" VALUES('ca34d219fc0cc65776b9b80fa5c345bec14185b1b134205bf3cb6745a9b083b5','988158ec1cbac313eac3791e3dd4b133','python-httpx/0.29.0',1798552918229,1798552918229,1798552918229);
INSERT INTO "devices" VALUES('a11df2dd82ef05f43d54416fbbbef4799b125433c15715293d3e6fdbafb1ccd4','3abbdc89e38d6f314c8a87642044d6e8','python-httpx/0.29.0',1798552918248,1798552918248,1798552918248);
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
INSERT INTO "events" VALUES('338124786',1,1,1798552899872,'clock_extended','{"by_ms":8016}');
INSERT INTO "events" VALUES('338124786',1,2,1798552900005,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('991874109',1,1,1798552901516,'move_made','{"turn":1,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,2,1798552901594,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,3,1798552901632,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,4,1798552901656,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,5,1798552901677,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cat","cat","cheese","cheese","cat","cat","cat","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('991874109',1,6,1798552901711,'move_made','{"turn":3,"seat":0,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,7,1798552901749,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,8,1798552901765,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,9,1798552901786,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,10,1798552901795,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 2","items":["cat","cheese","cat","cat","cat","cat","cat","cat","cheese","cat","cheese","cheese"]}]}');
INSERT INTO "events" VALUES('991874109',1,11,1798552901844,'move_made','{"turn":5,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,12,1798552901905,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,13,1798552901928,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,14,1798552901954,'move_made','{"turn":6,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,15,1798552901996,'move_made','{"turn":7,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,16,1798552902023,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,17,1798552902049,'move_made','{"turn":8,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,18,1798552902106,'move_made','{"turn":9,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,19,1798552902175,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,20,1798552902214,'move_made','{"turn":10,"seat":3,"move":"stay","by":"player","draws":[{"label":"deck after round 5","items":["cat","cheese","cheese","cat","cat","cheese","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('991874109',1,21,1798552902268,'move_made','{"turn":11,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,22,1798552902309,'move_made','{"turn":12,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,23,1798552902360,'move_made','{"turn":12,"seat":3,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('991874109',1,24,1798552902383,'move_made','{"turn":13,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,25,1798552902407,'move_made','{"turn":14,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,26,1798552902424,'move_made','{"turn":14,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,27,1798552902466,'move_made','{"turn":15,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,28,1798552902488,'move_made','{"turn":16,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',1,29,1798552902512,'move_made','{"turn":16,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,1,1798552902610,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,2,1798552902675,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,3,1798552902773,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,4,1798552902819,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,5,1798552902872,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,6,1798552902906,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,7,1798552902934,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,8,1798552902967,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,9,1798552903007,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,10,1798552903039,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,11,1798552903087,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,12,1798552903107,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,13,1798552903122,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,14,1798552903163,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,15,1798552903209,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,16,1798552903247,'move_made','{"turn":16,"seat":0,"move":"place 2 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,17,1798552903286,'move_made','{"turn":17,"seat":1,"move":"place 2 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,18,1798552903322,'move_made','{"turn":18,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,19,1798552903367,'move_made','{"turn":19,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',2,20,1798552903398,'move_made','{"turn":20,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,1,1798552903716,'move_made','{"turn":1,"seat":0,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,2,1798552903736,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,3,1798552903753,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,4,1798552903822,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,5,1798552903837,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,6,1798552903877,'move_made','{"turn":3,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,7,1798552903921,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('991874109',3,8,1798552903947,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('822675406',1,1,1798552904063,'move_made','{"turn":1,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('822675406',1,2,1798552907323,'move_made','{"turn":2,"seat":0,"move":"place 1 yellow","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('822675406',1,3,1798552907327,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('822675406',1,4,1798552914311,'clock_restarted','{}');
INSERT INTO "events" VALUES('822675406',1,5,1798552914374,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('822675406',1,6,1798552914397,'clock_resumed','{}');
INSERT INTO "events" VALUES('822675406',1,7,1798552914416,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('822675406',1,8,1798552914434,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('822675406',1,9,1798552914457,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('382743309',1,1,1798552914844,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,2,1798552914874,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,3,1798552914951,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cat","cheese","cheese","cheese","cat","cheese","cat","cheese","cheese","cat","cheese","cat","cheese"]}]}');
INSERT INTO "events" VALUES('382743309',1,4,1798552914964,'move_made','{"turn":2,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,5,1798552914970,'move_made','{"turn":2,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,6,1798552914991,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('382743309',1,7,1798552915007,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,8,1798552915029,'bots_hurried','{}');
INSERT INTO "events" VALUES('382743309',1,9,1798552915029,'clock_resumed','{}');
INSERT INTO "events" VALUES('382743309',1,10,1798552915040,'move_made','{"turn":3,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,11,1798552915055,'move_made','{"turn":3,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,12,1798552915063,'move_made','{"turn":4,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,13,1798552915066,'move_made','{"turn":4,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,14,1798552915072,'move_made','{"turn":5,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,15,1798552915079,'move_made','{"turn":5,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,16,1798552915085,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,17,1798552915089,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,18,1798552915105,'move_made','{"turn":7,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,19,1798552915120,'move_made','{"turn":7,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,20,1798552915125,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,21,1798552915131,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,22,1798552915138,'move_made','{"turn":9,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,23,1798552915142,'move_made','{"turn":9,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,24,1798552915149,'move_made','{"turn":10,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,25,1798552915163,'move_made','{"turn":10,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,26,1798552915173,'move_made','{"turn":11,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,27,1798552915177,'move_made','{"turn":11,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,28,1798552915183,'move_made','{"turn":12,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,29,1798552915186,'move_made','{"turn":12,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,30,1798552915191,'move_made','{"turn":13,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,31,1798552915195,'move_made','{"turn":13,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,32,1798552915199,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,33,1798552915208,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,34,1798552915221,'move_made','{"turn":15,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,35,1798552915234,'move_made','{"turn":15,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,36,1798552915242,'move_made','{"turn":16,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,37,1798552915257,'move_made','{"turn":16,"seat":2,"move":"stay","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cheese","cat","cat","cheese","cheese","cat","cheese","cheese","cat","cat","cat","cheese","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('382743309',1,38,1798552915268,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,39,1798552915272,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,40,1798552915278,'move_made','{"turn":18,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,41,1798552915286,'move_made','{"turn":18,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,42,1798552915290,'move_made','{"turn":19,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,43,1798552915293,'move_made','{"turn":19,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,44,1798552915304,'move_made','{"turn":20,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,45,1798552915313,'move_made','{"turn":20,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,46,1798552915317,'move_made','{"turn":21,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,47,1798552915324,'move_made','{"turn":21,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,48,1798552915330,'move_made','{"turn":22,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,49,1798552915337,'move_made','{"turn":22,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,50,1798552915357,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,51,1798552915373,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,52,1798552915377,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,53,1798552915381,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,54,1798552915391,'move_made','{"turn":25,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,55,1798552915397,'move_made','{"turn":25,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,56,1798552915411,'move_made','{"turn":26,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,57,1798552915424,'move_made','{"turn":26,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,58,1798552915430,'move_made','{"turn":27,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,59,1798552915436,'move_made','{"turn":27,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,60,1798552915443,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,61,1798552915447,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,62,1798552915452,'move_made','{"turn":29,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,63,1798552915465,'move_made','{"turn":29,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,64,1798552915476,'move_made','{"turn":30,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,65,1798552915486,'move_made','{"turn":30,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,66,1798552915489,'move_made','{"turn":31,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('382743309',1,67,1798552915491,'move_made','{"turn":31,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('469533876',1,1,1798552915650,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('469533876',1,2,1798552915694,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('987252440',1,1,1798552916461,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,2,1798552916479,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,3,1798552916494,'move_made','{"turn":1,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,4,1798552916510,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('987252440',1,5,1798552916526,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,6,1798552916535,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,7,1798552916543,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,8,1798552916555,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,9,1798552916563,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,10,1798552916576,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,11,1798552916588,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,12,1798552916596,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('987252440',1,13,1798552916604,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,1,1798552916622,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,2,1798552916635,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,3,1798552916657,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,4,1798552916678,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,5,1798552916697,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,6,1798552916708,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,7,1798552916724,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,8,1798552916735,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,9,1798552916751,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('762924340',1,10,1798552916762,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('235887240',1,1,1798552916898,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('235887240',1,2,1798552916911,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('235887240',1,3,1798552916924,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('235887240',1,4,1798552916991,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,1,1798552917087,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,2,1798552917096,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,3,1798552917103,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,4,1798552917111,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,5,1798552917120,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,6,1798552917142,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,7,1798552917152,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,8,1798552917167,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,9,1798552917178,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,10,1798552917189,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,11,1798552917205,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,12,1798552917216,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,13,1798552917227,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,14,1798552917238,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,15,1798552917254,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,16,1798552917264,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,17,1798552917274,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,18,1798552917290,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('865221451',1,19,1798552917302,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('338124786','c20ba22777e377d0451ea84a6fd33c4d',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('338124786','bc8b0671a82be124e0880f9f0cda53d2',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('991874109','037c293dfe881750081bd0ad3541ab21',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('991874109','ce77a42a294cb711386f26a23c9b79ad',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('991874109','f3159738154b6c9fc428da1abf140955',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('991874109','e13bbbaec41fea6ce09041305fcaf8b9',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('991874109','34b9b180ae99bbde68c9316f311d9f25',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null,"claim":{"number":1,"member":1,"at":1798552903578,"seniors":5,"agreed":[],"approved_by":null,"refused":true}}');
INSERT INTO "grants" VALUES('991874109','a963c658a2e6a18c7ad2db1005d98c92',3,'active','{"member":3,"state":"active","claimed_at":1798552903674,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('822675406','fd09793ed594e99b14130d9d4a9c901d',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('822675406','e944b048ba9520e8a0b5aa31300b794d',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('330700958','fbd8cbb4e4e63ef4580df4e4beea183b',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('330700958','2ceac284f22756a822a34489718d22d9',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('382743309','e2de8b69433dcdee7ce9e3bb51ead941',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('382743309','a63c337d8c38639736b8ee1facfe00d7',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('469533876','47bdfab317638bd58d2d99ff4d163172',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('469533876','76e41341505306f02a87ec31e0485a13',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('469533876','6788229d75e826a2a0c0f77701325564',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','06acfa7977106d00c4e83d4dbb3fb3fa',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','61c5d923c5d7d8012d0b206144b825a2',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','c2618b1648c4526afbf6de8b4129e35a',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','92df4c7d59b9843fdf8b398fdbd2ece5',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','c1283c143d0f8b89ec3e99c8710e2d16',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','5b145a0419b76fe6e3f22b776cac62ba',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('727116140','39ace5fd7835ddb62383532bd950149a',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('865221451','05976fee44b97e6bc996b36e29b53d85',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('865221451','824bd94b5cbd3d383090746b463491e1',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('865221451','234869dff938da6388ce7a382429eec7',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('865221451','6924b6a69a5a1ec25a86087355f2c994',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('987865937','988158ec1cbac313eac3791e3dd4b133',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('987865937','3abbdc89e38d6f314c8a87642044d6e8',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('338124786',5,'{"code":"338124786","created_at":1798552891342,"invitation":"1ddf91de6e972830c82eb56fb4a24a94","next_member":4,"host":1,"acting_host":null,"lineups":{"338124786":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('991874109',18,'{"code":"991874109","created_at":1798552901197,"invitation":"f37d4f186dfcbbfc62c7e14349b3e12b","next_member":5,"host":2,"acting_host":null,"lineups":{"991874109":[2,3,4,1]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null},"next_claim":3,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('822675406',5,'{"code":"822675406","created_at":1798552903983,"invitation":"41a227d419ce5572c7bbc1b52cce1d91","next_member":4,"host":1,"acting_host":null,"lineups":{"822675406":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('330700958',2,'{"code":"330700958","created_at":1798552914509,"invitation":"87173c34dcfe64519146f75e6a235db0","next_member":3,"host":1,"acting_host":null,"lineups":{"330700958":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('382743309',6,'{"code":"382743309","created_at":1798552914693,"invitation":"9d67ac8bd5b331e94fd03dcb0debaf1f","next_member":5,"host":1,"acting_host":null,"lineups":{"382743309":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('469533876',5,'{"code":"469533876","created_at":1798552915531,"invitation":"29cc124d1767b0a3ab3a99ee79c3a2bf","next_member":4,"host":1,"acting_host":null,"lineups":{"469533876":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('727116140',15,'{"code":"727116140","created_at":1798552915742,"invitation":"28a041267c4568f9c53123c0e62b9f6d","next_member":8,"host":1,"acting_host":null,"lineups":{"727116140":[],"235887240":[1,2,3]},"queue":[7,4,5,6],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night_ended_at":1798552916780,"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('865221451',13,'{"code":"865221451","created_at":1798552917014,"invitation":"81dd929d31f046c6b587774486dc3a80","next_member":6,"host":1,"acting_host":null,"lineups":{"865221451":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":1,"is_closed":false}');
INSERT INTO "groups" VALUES('987865937',3,'{"code":"987865937","created_at":1798552918231,"invitation":"211550b90c24680ef830b37d77988120","next_member":3,"host":1,"acting_host":null,"lineups":{"987865937":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null},"next_claim":1,"announcement":null,"night_ended_at":null,"rewrites":0,"is_closed":true}');
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('865221451','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','81dd929d31f046c6b587774486dc3a80',1798552917508);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('2a20362bc89dd73afd123a4f7005d7a85abf96a9710550c63e434becb19bdfb5','05976fee44b97e6bc996b36e29b53d85','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd',NULL);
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
INSERT INTO "matches" VALUES('338124786',1,'338124786','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"bb872f115cf4e0535d96dd7dec982ba45260f4cb2d5f39a2b2a0cc5116f5a45e","draws":[{"label":"doubled colours","items":["green","red","yellow","blue"]},{"label":"action cards","items":["blue","yellow","green","green","red","red"]},{"label":"goal cards","items":["blue","yellow","green","red"]},{"label":"first player","items":["0","1"]}],"started_at":1798552891615,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}]',1798552900005,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('991874109',1,'991874109','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"0e66920fb4518f8d40f7281272b6f01b0f5fb635530572992ed176dfed17397f","draws":[{"label":"mouse cards","items":["1","2","4","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["3","0","2","1"]}],"started_at":1798552901426,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":3,"bot":null,"brought_by":null}]',1798552902512,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,0,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[3],"count":3},{"kind":"trusting","seats":[1,3],"count":2},{"kind":"unlucky","seats":[3],"count":4}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":1},{"kind":"believed","seat":0,"times":1,"chances":3},{"kind":"believes","seat":0,"times":1,"chances":2},{"kind":"lies","seat":1,"times":2,"chances":3},{"kind":"believed","seat":1,"times":2,"chances":4},{"kind":"believes","seat":1,"times":2,"chances":5},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":1,"chances":2},{"kind":"lies","seat":3,"times":2,"chances":4},{"kind":"believed","seat":3,"times":3,"chances":6},{"kind":"believes","seat":3,"times":2,"chances":4}]}');
INSERT INTO "matches" VALUES('991874109',2,'991874109','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"81034be41ca7b1d030ba470c909283721f9163cb213671b2fc54c0a8b9336542","draws":[{"label":"doubled colours","items":["red","green","blue","yellow"]},{"label":"action cards","items":["blue","yellow","green","red","red","green"]},{"label":"goal cards","items":["yellow","green","red","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798552902586,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}]',1798552903398,'{"game":"lady-and-tiger","result":{"winners":[1],"scores":[-3,0],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":3}],"habits":[{"kind":"bluffs","seat":0,"times":7,"chances":9},{"kind":"caught","seat":0,"times":4,"chances":7},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":5,"chances":9},{"kind":"caught","seat":1,"times":4,"chances":5},{"kind":"goal","seat":1,"times":1,"chances":1}]}');
INSERT INTO "matches" VALUES('991874109',3,'991874109','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"d3d4af44f45b4a4961f199a96724081e3a4a058e300957c3705f6b2fa46b14e1","draws":[{"label":"mouse cards","items":["1","3","2","4"]},{"label":"deck","items":["cheese","cheese","cheese","cheese","cat","cat","cat","cat","cat","cheese","cheese","cheese","cat","cat"]},{"label":"first informer","items":["0","1","3","2"]}],"started_at":1798552903687,"restored":false}','[{"member":2,"name":"علی‌رضا","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('822675406',1,'822675406','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"d6d774e5ef34d333498a124e3e6bbaec40adfee35362efeae4894726c258ef4f","draws":[{"label":"doubled colours","items":["yellow","blue","red","green"]},{"label":"action cards","items":["blue","green","yellow","yellow","red","blue"]},{"label":"goal cards","items":["blue","green","red","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798552904049,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('382743309',1,'382743309','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"85d910bba2306772276cb31959ca77cda149a9d8ea9236bc7fbd5d65ddb95389","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cheese","cat","cat","cheese","cat","cheese","cheese","cat","cat","cheese","cheese","cheese","cat","cat","cheese"]},{"label":"first informer","items":["2","0","1"]}],"started_at":1798552914826,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798552915491,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,10,10],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('469533876',1,'469533876','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"4a434730ea22470a82dcaaa971d76e04a8b17d0b2aebfdaffb258e06cfb62244","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cheese","cat","cheese","cheese","cat","cat","cat","cat","cheese","cheese","cheese","cat","cheese","cat","cheese","cat","cat","cat"]},{"label":"first informer","items":["1","0","2"]}],"started_at":1798552915616,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('762924340',1,'727116140','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"a841c5fcc5b295eb75fb725778c076fca4253d9ab5e2ea9b60d3d1df623fa624","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cat","cat","cat","cat","cheese"]},{"label":"first informer","items":["2","1","0"]}],"started_at":1798552916417,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null}]',1798552916762,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,2],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('987252440',1,'727116140','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"8ff816176fda96e34509d1abaf4fe74a1bc6214d976c4bf41e3c71ef6d34ac95","draws":[{"label":"mouse cards","items":["3","4","1","2"]},{"label":"deck","items":["cheese","cat","cat","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","3","1","2"]}],"started_at":1798552916417,"restored":false}','[{"member":7,"name":"Shirin","face":6,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":3,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":1,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":4,"bot":null,"brought_by":null}]',1798552916604,'{"game":"cheese-thief","result":{"winners":[2],"scores":[2,2,2,1],"resigned":null},"awards":[],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}]}');
INSERT INTO "matches" VALUES('235887240',1,'727116140','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"aaab7b0884decf3a71279eb41713c840e7708e7a05694b694ec1330e06592094","draws":[{"label":"mouse cards","items":["2","1","3"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798552916833,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('865221451',1,'865221451','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"8d9df059004e9e1e5ff77dbeca129e8849a643c9ff6b4588c71c4986a506a210","draws":[{"label":"mouse cards","items":["3","1","2","4","5"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["0","3","2","1","4"]}],"started_at":1798552917073,"restored":false}','[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":2,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":4,"bot":null,"brought_by":null}]',1798552917302,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3,4],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}]}');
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
INSERT INTO "members" VALUES('338124786',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552919656,4,NULL);
INSERT INTO "members" VALUES('338124786',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552919659,4,NULL);
INSERT INTO "members" VALUES('338124786',3,'{"id":3,"name":"مامان‌بزرگ","face":2,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798552891486,4,NULL);
INSERT INTO "members" VALUES('991874109',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552919685,5,NULL);
INSERT INTO "members" VALUES('991874109',2,'{"id":2,"name":"علی‌رضا","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552919690,5,NULL);
INSERT INTO "members" VALUES('991874109',3,'{"id":3,"name":"Maryam","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798552919695,5,NULL);
INSERT INTO "members" VALUES('991874109',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798552919700,5,NULL);
INSERT INTO "members" VALUES('822675406',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552914372,4,NULL);
INSERT INTO "members" VALUES('822675406',2,'{"id":2,"name":"Gone","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798552904006,3,'removed');
INSERT INTO "members" VALUES('822675406',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798552904036,4,NULL);
INSERT INTO "members" VALUES('330700958',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552919739,3,NULL);
INSERT INTO "members" VALUES('330700958',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552914622,3,NULL);
INSERT INTO "members" VALUES('382743309',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552914820,5,NULL);
INSERT INTO "members" VALUES('382743309',2,'{"id":2,"name":"Watcher","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552914855,5,NULL);
INSERT INTO "members" VALUES('382743309',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798552914784,4,NULL);
INSERT INTO "members" VALUES('382743309',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798552914803,5,NULL);
INSERT INTO "members" VALUES('469533876',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552915614,4,NULL);
INSERT INTO "members" VALUES('469533876',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552919789,4,NULL);
INSERT INTO "members" VALUES('469533876',3,'{"id":3,"name":"Maryam","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798552915599,4,'left');
INSERT INTO "members" VALUES('727116140',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552916274,8,NULL);
INSERT INTO "members" VALUES('727116140',2,'{"id":2,"name":"Ali","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552916314,8,NULL);
INSERT INTO "members" VALUES('727116140',3,'{"id":3,"name":"Maryam","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798552916334,8,NULL);
INSERT INTO "members" VALUES('727116140',4,'{"id":4,"name":"Nima","face":3,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798552916344,8,NULL);
INSERT INTO "members" VALUES('727116140',5,'{"id":5,"name":"Leila","face":4,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798552916352,8,NULL);
INSERT INTO "members" VALUES('727116140',6,'{"id":6,"name":"Kian","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798552916374,8,NULL);
INSERT INTO "members" VALUES('727116140',7,'{"id":7,"name":"Shirin","face":6,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798552916248,8,NULL);
INSERT INTO "members" VALUES('865221451',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552917072,6,NULL);
INSERT INTO "members" VALUES('865221451',2,'{"id":2,"name":"Nima","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552917093,6,NULL);
INSERT INTO "members" VALUES('865221451',3,'{"id":3,"name":"Removed","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798552917100,6,'removed');
INSERT INTO "members" VALUES('865221451',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798552917108,6,'erased');
INSERT INTO "members" VALUES('865221451',5,'{"id":5,"name":"Left","face":4,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,9]]}',1798552917069,6,'left');
INSERT INTO "members" VALUES('987865937',1,'{"id":1,"name":"Sara","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798552918242,2,NULL);
INSERT INTO "members" VALUES('987865937',2,'{"id":2,"name":"علی","face":1,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798552918256,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798552914242,'dc0d962d942c0db556ec3814c716c32ad95e2558a5824935739644b819aef39328e9a1ff3e86b49888558b2a1d31bcf4c70012ccb8b0abd1ecc10be5efd06fc869070f8090fce2c3c4e263e51efffce6fa8d1de866eb6def9cea5ef3e9e2f74aad2866e685a583dddd9abcd232c9a2e368e58b9109952c005b0fee63ff85262063b5a4a84420b5ecd1990e0887a7394b531820fbd6e30ecc0724cecc36f370900ceb5c942e29e3c13a46ecb5606bae0c1331f0a1c835ee38fb0d00bf8fb0df52d39011eff6706bff0bce678b2b9a5a3a244cb0f12c303040bd32d0374370d023855ef4c33827c5db0fe5a7d021da4a2036a9524f3873e40cc17af173750fbfc09244685f64b105fc5859b82afa2058ae22aee3a5d3301e611c23b8e8149a767b03338e9d06720a19daa5b68df4db21c45b1e401901eb990aa8d447cefe6bb4d2272ae77b22f17a2cd1e4e0e45b4350b43890c2c16c4e89cc3673fcdf34ea5c5da6363c2cffea523e8a856394a6a78d4b8a48f1514932f6bcf1d5bda4913aee526a7416097a37037db58c279f8f9bd0025c393573b5f4d16afbc098691dc7801680d112ab134bb2d249645655175a4e6d08b3f2cd504f74aa31ca04eda8ee2d4a6e998ef1d1981ce59e174a472ad73bf03b2105e73c12f1f00514dc6148ad0b5d35d792920391ed5cdbbeb4a266069e320aaab317e5c4f0bdc2aa7802115d4b1a9ca98fcf2270938304c30c81cc5bc7f3883b6b028904f03fbfe1cb9efc42dc171dcdf68aff47cccb104999a874bef8ff09cd3f3f44b7a5a22b69de2b0e856629fb4bc4aef8820cd75e03e43921b201e45cbce7f4c04997b4c2bdd2c857afb58b875c41b39ef0596bb52222267555f245e32b6278c6aaac4f167fd4a596d73d46f64afe4531d08eb307d6579045fb04e35c2a1d911da6257c264884a3a8add52940b4cd8e8cccb03a5f74c476893bdf924015be7cabf879f2e5fd11bba4f466dec49a82afc2c91eeccda7df23a8724845db86b341b7322717d6b1ff2f18401260d8d9c958034da5f9743edd10574276d16a1f5f63f2bb66210da56f4fb45ea3c170499741b501d77f18e1b4a920ba275c32eb4b4c20959aa44f43cd24ca0e597f99d8d8f332ea7ab89776d9d8f146942f68179dea240ac4daa56e6dc866789d176ce161a14bf7ee3ecc5a20d86a811c399847797c09a92d39b605988cf480c929e9ae95967d1d4ad4dcdbab93fdf7cba78ec1296c0520b9b712a177e88a590106acdacd3c861402875506e0aef07a131cedf3a69a01eb04a1a6b92e52f74b73ee6b5ce9698b5c1398489e283bd658e0f7306176997a274bae755928a7a747d830896ef894e36a9bccdbe3be3c3c29760a01aff2df0e4130a231c5a4a24a3f1679f31eb0617f25eeeb7b00d250ced3de62e71608bc17fc4397e971709c6a3fca354072cd0e27447ca1230084ac5de2f7fc1e1dafe4d399d545e5b45c74e277d80c2ce16cbc94e63d18d5fab328bfa7baf4b4d6bbca0c8942975be7a2f059120b0253a71a0d9bba15c035ddc92d1d75c048c2227b16d697878231465c8e8a37000537555550d33380b81984866774fce30e56165ae70146e665e751367f796816ba5a9821a05b47994095432a3458680a3cf025d00526fec1d00831c73179a0633291105ab4940ba324771ae3068f737e1933b0cfa49020cb6c275cefe15fac99a8180d84e09826e1009e8c89e0e91fa1d948be5cc8740b80c15f3ccd78b0fb2e5f9159fdb57a0a5f63f864241dccc87920f05e1a3777654c5605a7fc2bd089fe6c46c024c569cd98cd69809ce1ccc6348ea9f0e7ddffb70960d2d30e381a4a299c05640a583e8389aeff2692ddeccfcdc2d53878335677c2885e9bc509e3b1fff43ceb27f715228c48dc8d796f040c5d5325dc5a7cd45a521e3d24beb356885e6e3881802f9858e346eee31bb96ccb1b117188272413ad569565d43f6402262c4fcaf6cd0c43b07e56a49bed6d14c49b9c7d4cf0a22292d51bac0922af4b712c4bb3ffdc26842f5e2dc10a319afa747a17ddf63c57326110b47d4055c848aaf340d0c771d9ea94d5fcd8f9616d8aa618e07f271a46a6181b0b25c2d35e1c1183b7b1883632a31b93dc3c8adcd58bd514e3ad51673416bf28a8bb57d66c00419aef148bacb519d3de65b96376b65b79e631a2cd1da015f68fe9f2755dd199686ecc19b7d136e17bea362ae09abfc5e967ffa1b09a6b16227aeb47e58a4f2bfca2a6469c475b8372036464af2164fa23ff0a8da60c069684317469a915d53704b60b0e13daa14601affdc891f7ee953d04c83397e51c4df36f3f3603a9d19c1510477fabccd056b87fc51fad72eeed31b9a1d5e05a684a2f0b1c97b496bca16f79e77e903e2b6e987d599f89c190942de01d76e12e27fa3cea5ef54b950fba2a23eed43701766026d88047b94c6e7e79302d959ff4f684aabef0e0d451339f061a629c8e9a12eb0fb6e158d6fd2ae272c33fc412e5aab9178a8e2760d7acaae1b1d44e1fd268764b83db3e180b05a4f029ecab5d463dcfae25d60df78186085c5e5fa1665a2defc34557b2890e05ffa6552b27328c98930ace7a0cda359b9ecf85fc1d409645919c070ac03db1a5458280d379b2e743c5e3ee9c3c7037724866e2129e886aef2afcd3bb934dd57aea68fceae63f3c1c7295cc743f6f7f380bd5ab7d406da146de19630aa9e3e697f518a3694cd60e62adc991ad95547964ece7c4ce3ee68412f87255b8bd9a1ade08054d376ea720d8070eee87c6c397e63e5d389c6436091d652f262a00592170b1a49afb479fd6723e10a8fa4813e72e1f9029527799f00a0aa69972308e66c3756d491adc58f3db2939b4855ad73a44fdda7addf19574e1c01b351bff598aa85b88f4e299eb1d42d65b86d48f459abeecb76030a2a5ccf65bbee4c2a114376ba0c15d06d00e6f198ffe4a0173a86cc553cbe56dd62a474d0a7d26729fdb355200016824d2d0dd6bf89b57f7b5e90d69655013d4abdec1a9f54a6bd028504180d66a55b8449c80e190e5bef077e00e6471a373ade00a87d3a2bb34bb4da3303ce35c0a3a20552898e2620f274b4350b9c68f9c754f3ced61f16966216e608899361222a8dcef9dcdaeff2bf0bc2e5253aee835d69d7be09e02d3c8f5e9b0371fd1bc975b82c35e42cc53527f7e7b57e5dae0c6630e1824eb54aa91be4e60c1384b823f22a3f9a9537d9f892553b306ab840933ad93feb49ca2964a30cb964fce4909ed51fcfc44f7f4d578afadd7313f305d6afa60a2a716d504ea943c17376465d65434bdcba8da2c09c1a4c299ffccea497f10da50c965c962574f8c201015572495427f9287aa8d8d2bc80ed3e313e8883a509a878d64be5720ce966e81a2c595aee97ac45cae9393c05d0472921d4efd0ad7193af273bdfeb878e65d54a1925d987273b319333383f117cf2ef47497d92745062a8b6cc0833cba4bc76b5c83d9828733e70b524428b32250f7e1b6bb8b210ae2bdf5bcb4b72623709990ea67d2d2a7b42c2c87b1a7e8a1bd93762b777821bb8199f724fbb3b09610cd4cc6bdc6aea5075d3bbe00548481657d6cbd0c068c151bac8a622a7027aed44ac4ad595ac98838ff681456860b7e4d1be17fed391a657c1a7bc815c091f9f6140b972b25ad11990fc06a0486a2bba08b28725ea5754aeb7b33f9aac302fdc29bef2df0459ec6216770099e735ab692936ddf3f3f82c2f81d46f05940eb2c9c819d7d2fd926a056452e702cbeaddd98edbf00921261a3ca47f28f4a20aa01e320b6b7b0ebb931978a8dfaea8de01d1732d4e9ddf80ceab416d6ac91e8f241f107326447a2c6d55259ea364515f872ccabe65e8a6dd0c4137b20c64d1dd4e495c9101f9d55d83edbffe8f89d500658d7b139e841aada045f92af2c4ad014b2edec1007b34d9ec4e949c44e9b73bfc1d470407b9fd9e8140ab4190043de08ea56d1baa01852e325d8d1126bd6547399afd5d3e894e6695d97fd21dbbaaf9c26c5c7f1654f78664bd5a6f571ea88b2f08ca93b930095de3eb0a673386d05d8961d8e9bb20f1551ef2029646151eda660d66b05090467a6cce6b6aa8bbeb426be5248d8e78b520f88c473968ec695aea07cabfae6c18d3a996073d382ee4c8826f8f220a86879487e33bd6e52239f5cf81c40fa8d316cea35437e12c180caefbb27b3bc9d77331459204e57a8142144c9d075f8016420a143babee4ae5a72c02569eaa960defb62dea6ec0b7cdefe3fd653d36c122778d189b9177c0b91b04887f406069c3421e7e627085870ef9ad8b99d7528819f2e0ccebb89875ca372f62d1bf489df820311edf016551f0f8c07de6d3a34a285574bb90706a322f5d771eb35098fb97d72dbb15fa97a596e51d35cfc81e8f02e6e31fe2fcb0dc612dae851fc309958324709062cff154fa9ba97acbff262a5632779be8becaaa6e508984a90b5d6013a8408a2d3214e35ce70671bf2b79de8f0696fbf80892ce74a4069dc2db55bbc3b2ed69548b72b51bfd7a26bd254d89bbb620d4233ea59fa1fb35cd424e78bfacb0e8afa67603d0edc56cfd4179335a5e0d5c45c4bd0bfc5dc62b2a043d89f001e382b4da95e6abbba06e8f8e3e4b3509649682905f5fddfe98d4cc169340b39d1f64f9036e179a43676f524aed86ced09e99b7b9d5bb1ea9c60e44480a32ccc27591584cd6e2500ec674871b84409c4207b04b9fc758425752078a233c95301294ef6391c5f59993891ab8a49e10887dbe59f26b620b78fb9f962865534a36aaa17a2f17e452198fee38603f75ab295e77445d392ba03c353c918e0607b80174138ffa61698bcac1dde43fa6219de1fff324eb128242093d039f37c8646d1ef371a0c9ca6fd59f2fab99210bd7f2d7f98815d5d2e10c5bcc024aba9acd9879443da7d7991f6c62df0b31480abd932095b7cd739a1e6f83cc7178e193cd99a7fdbe39210539e22a9cc417449629f339e21e9b1a77de5770280fc6153e95bd8ead70e191ccc793d13c6f65fab2e2f0cff34a1af71edcdcda2a56813e0626ba19c32587803696636b462fe7e010f27510ff7c47c1e912d984ea3e8918dd573b67f729c7336e03eb55b8f2ca1f6d60217147973e8c2f0feae86bb25966c987baa6587967592f0fbd2f41b55adfe4beee978995b20fc02220d817beda7bb175e2c02fb8efa40ad6c554628ca1b0e404ceaf0cfc02202de88a46787bfa680ec7c38992e88174623c940c46fa15c34a041793ff7c661a58c5fe619c5b3032987af3227e6d3e44be9765787ae648952902a56a13dd4c6ee13f53afe40af46e54ad2ea70ef07681548baf5edec97a560e522b38b465ad7520ca565c0a58b3fe04377c90425f5eb135df7443619b612b1d5fa2773f3fec82865373ee769aafd5c5881c44eb42acd85b930648b0e96c49cf23e42cc3e51d8af1a8dce4cd003959a90d7d5c9c60be3e080e196d415d21e00a9ade6b2875dedb2053afe311f752cafd7ea2778ba4054ea6fe728aec66c98c74908440d16f6c0d4f72af633790d82f4b7dd736831cec1dd872dc3de63c2ccb25ae29b0620b1091d2c4e93514c3c16c43e5eae24fcf9915bf8f06c4835b37b3c772e240eb7c9fd7793ea124172faca60b1d293566096838f0fced52d46463d3a9c2a38d434bd542e8f8f4a845bb6068b530b963bc7d103d11fbacad7b77ec1fada0fbbfe53a4032ab545032b3443496fc639c2c612f30fe513fd8fbfb2d278f27fe062d62c926e23355d68e284f536b44852a82c004428d050c3f20b9f7df4cc9ecb2863db92a187b8ea48c8f555f01482211302cf7e940c0f595265065a6d1fccf701dbe740c51f2beab88fa31e93561973b5f7cfccb40c7abd01439e4fd73b0f4d1d792313c72330e9eb1ac64814b0667a3be78f6f6ca20eff1c5c8f77400644333bfc5bcbe3a015061a22977d6e0bd947ff38ec91d917a3fcdf329e6cdd61c641f5670c8748f031259fa6c199ff8871976957a1c5a1ea064ffcc8de9f32e710430f5308a829d58e7a1cd146c582e2d39cfa9b9d387b166823fe490b26f5eab85e38a76b4a6ff64d69dbdc32c3427335c9808f0c6a5bf465228feba9108e7a769efe2cd113f2b4e19835d37eba3dc9366527d1092b3d5eb8e18d134be8f2e784ff9b75c8503d62a4291ad133748f84da1f2b888f10f0ba92516c6fe8941f7d9cb61f84441bafed98a1943bb1249b0fed2b954ba805a886fafc224ba2caa75d718df91607e1a4616af3ba124d5b1c6d6f15ff8558692f6b844d275825bda77f559c0de62c7e32fb1aeaa98fab78ab6eb6168cf5654331eafde1f7b2ede85f838c030e155da28d0aebdc9de1cf6d12657e9c426d12de5ccf47a7403d7939bf98d908cba272a7a9b4306a93220e9223c262edb13dc18be2a46281d81c530efdcc851318bfc834fb933d1728d482e06d92cd683dc04c4deae1fb410ec991602b37e49848b4ff04b64019491eee9a4810edf1eb365a087eed7ecdf8f3a77272325973c6618d1970fe2a9202a5b0f7a7a7dbff5d79ffd3a93cfd39f967011ccccffa6b29b67070c2f86f4e4195df46750235cbf01fa38ebd2f5fee64380a92c89712dcaeb945ff2c22eb15f0a29bef3f4feea6a5adaaf70f72b0f223753ce72dafe9d57c7974c9151528985f056d68737ab49d1d23bb5d29728a25b175ba436c0440e18ff39406ec8a6d03860e5820f5cd4cfcb6f5c0eee1e24b6066f67a98081d2b293b81f83dec0d42b05815be9088ddbf0a110435514a63c2eff7d1d2d741077b1f49ebddfdb3a230660f523b6a09e72f12747c8e99197cca4997d8f6e1a78b90d8a50e01060f1ca5d01f7753f7c2bc6ca1aa72fc9e5d4ca7918f849243d54dd67f2c1e66e7a302aee2b9449a535382d013b8b0d1ef42447d84dd4c4aecb1ad19eed1b32acf5575ccd36b6defd7245948674b27aca63355605e02f63692325461d9067a285b794c041939288c5be39453fbe705a82ca4270c56ed57a699cc71583de0647578dda50f71e1ce1937459ca489facefe7c0badba7194ddce1c43a5674adcc3065b15ef51c3a0c40530e79e4df5de88e7e743feb6447445eaf6de3d01ae5f18f666c86529da359b0f88cd82a4c388700a16822cca5843a9fa437e4c953950879b762c2ed366f606e9b2de6becd80592f89df7298565bc8a9d9f1e8f3bc8f679c39078401b2026d12650d0197abd7978f23eacac910cc9477cd7e04232dcd57fdad6638ba0adbb3027f2528253af147f977193c28fd93c4700f89347f61aad26b7b1e0443a040b35ed114a5d631f1fedc7bc36ce52d95e79f05d5dd7bb2820406bfa17723c4bd133ab0723ebcbc13511e5ee6584c770f22ef1812f3414df6c4a9f8842ac16490d8c7883dec16b5982185f787787dbc1184aa58e55f0231bbd47802d4a77fc2850edbde0ecf50d88897e727e068e2e6e679afff37b3dfd8b0e44fc1235ac65b7e76809a233c8bb0f9bf75f068ad1098d1645b1e8e39da9ac48c59d3adbd1b30af37d886cb35e3d9e207499a8932294e482d07b7d0cd476722be98aace279e1d4855285f634594d2efefd71737904aa599c5cd60daff92800c4a174966d84007c30a7f498f5cbe598cf5a4073b94405dcbebe208d14ea2fd9f8cdaf833245870f7f77619615aad78b17e1add795c1bb35e755235072829c4d6182c28efd3addaaecda5d4e778461668915c518a36750bcf1ea47b4c8e6ebc20b16e5a67f378ca6168960b5f746f0155349ffca28865e8f0afd3a15a9e73c3bce941e6fea9f376c276b83906d901b72b2e6fc27e51e851954fa9b470d72b0bac98220538aaf6bf6ccb65373d2bf7386dee40b3d4d4d8de32dc0e60bfcacf3f7f73883f783ab60206be7a4f33496eb1a4d8bb4e74f702862d98029706893f3490592e54ca5712a570295e0d0f6820aaa6b908ce9f13b51456bda4fc4122ea994c0a6ca6bedba557de2d7d01f2f081077d17b5eacfdfbd0d74b18d0f306a2260ca4933a6d4ce49e1712092251b27ba16c38ff0b2615c10be66eb903e980249ffb763966dc30b3cfb3a53e94cc6ca51a414b5d2ca25b0c84901f8de33bad5ef6a4dbf4ebdbf2b378f26936fb401c3f8a03bc5f10fa915008f8d4fc120a8b670cf2ca1daa802af8b512171ef18b79371d8cb91136d700cb17b55c29e7e970b7ecfc82ee4f084a5e21bc64a81bfa091d78bf29907d22fd103ec939ea5101abe3cf19b7e16eca0c03d3fa4c818312ec0311c70df7ba67f948e876bec08611abb2b5d6cecf3c3282815dcf1c8072b3bc70d6efc81384a8df68be240454a8638e555eb340c11288e9acac8fa7ca350ccfe3ad1846cc3491d6cbec33eeda7c6bf7e3132cd7f8b3f4033b0f662c1c240e0b5615f0710a95500d29479103b8a87de671a45a91a9be748c18392b1b6273b989b1c27fd8d3f10bdf90c4d16991eedcbf3da2dbd7fd04a5bcb4e008f52ab9eb8eca21e856f39c9b4504d7490866e5165468b0b7e7dcdddf79e2c545b31416f5400ff733fb0c6a1574307b8333910b31a206815ada6a836b3c4b12257b9148e590549080b65730466c8dd57808ab71dd2a0cf70ef20f21c2e08374ae6b2c080afd7c0419229029fe1df1497243006d7c7820a79e85d7e57d915126e4f5f81ad6b529a921c3a667730430029614ccce2f7f1be0ab91e3f4a960fef73496323a50ad25834a2ae3ed059286db8993b3a61aa74c436b0c330ee3d900a15851c048cdc61e101d15410e88459a9d8b39b4c15a5039ed4090629aea22c43aa4fe5b8a8e0c6193eeb75144d2d9d25d0dde07217e1b2eab1a233fc78c30d9ae7d4b0eec0eaa3623568315ff0aa56a69cc3ecb0138d069df5bdd074d10da1cbcd06511b2e2d41369adc34029b6e3153e4ee1dc2d5108faba696020b48f488989b991f2ff8ecd85e97a94e9d6be82f04fa5bcbd1169b5be33f181d90d6e87f23bebffa50154c9bebe5b2f6b909e6498abf7c0dacb4d719b59df41d509cd7c842f2c57266f11d47f30a324f8ccf0d9463ce5c98ba8d282044f246e8c353aec50e852290661f56823b7cfebbf640959d8ebea1ef512db3ac115de499180e7652b877a9f0b728a86808f8a4be9316a46984a81a1e36dc42716bbc714eed17a60975cc0d973deca950a2d7e1535bcf354ca174e5c4e4686a51a7a7af9f2cd962c459a3b40e58dbcf9493c5f0a4b0cdb08dde216456091f906e61b2696ddd7e316ad5dca60935ccb0acb16c16fa1ce764e8f4b5f1795e23c0f0f8d571c0503ba37b70ef594323e4e700baa1f9aad25892b6894ae5663c385f95ce818f9018526962c25d8067eb219b7fed48c60b258090dd1af55a41d40e0d0a614f45dba8ec0f9e227c77ef097396006af441dbe9dc08a3b1380f88fe5c09096785621b1b43067a4fd064503509cf4b621b34098be473969a4b852c7f51a9dc5aa52a041e98fd69607686fa0f3f919f3974a2b315bceba460bc4710686bbfd57d93d2b3541c938d423dcb17fbc485f180bb3c7d4a0d029fb5a7b65557b2181646363982e960dc0e2394b071389640db706e0ac5eebcee74c432060878ff6659f8d96d5573b382714f60f88c7aef95d8602e48d7dea2040bdda7adcf50d48e21a63d03fafcc0076a5832fe62f0b3e70b47194c9aae394b1095c157afd48317cf5351c93792efe3597a6877f9feb477a31df1fe488537558644a882820efd8052943c5a25be77e8cbb981d7e9f3e143ae9dc0d7254ef7a42a1ed98c3ebbb12b8adaa642730c0a33159e8cf08bda7b2f4c6f53381d92f40bab6d820fd5b8c2b6e6a9ba9eebb4cd13bf2cffc22924bb8e48fc4661d59b4df0432af59f266da597c189fa9e61a0eb2e04c773f14e89140feef460f4622cfee6a4e5717d4e0cdecfaffc719d60b6e8a559a2cb682e14cc455e476054d208cdb372ea44b38a7712bcc0b5ebcfbf7756903bea287bddf754be90e8836bd5461b45f086a8473ab7226a97719e9775553170c90af464130387ade607aefa7f4f657bc93a83f86df1e9f96cd591dc3d9560ca66d834732b1b0b7bcd40f552cdff4e22096db16efc1aa5c5845468e9192af32d82eb6305f7ab4536c3e0947ee84a522ab98e281fb5350a34358d54ebc634da859941074df49166833db4e4e784fa54f45374de0d98367d4e2794126d25ba7ca4284d3328544468b02be6fa8a80963236e5c63c45e674db9395bc6847597bd3f45521a414e6155701de389e6fa4c45ee468671e42168c895daed1b2e607319424b2c97b64d0e5794d16d21a4646f1c659c39b8e80828ac72e936887c0a3dd565552d08c3136f86f7e253bf5e5e4af1cba65a30d68c922d96794723fca45e9c158d9cce4850e17b165ad82856022addb9433bc9b330b50b69eb1097436ad33899077cad0405211f587487237caed2be00cc3dcbc407ead4e74b5aaa338d0e005402523c93c348def5cd66864d2d2d744a65c617642d30418e41fd561745ee8565f9216d6593c07454fe837519f2e785f18a950ef7dfc2a4998fea270d2be96af58d31f9a022b2769cc8d229e98096f30973fbb384e7d2bc02ea80e51351efc109ed4cedc0809aa3023519f1f2b9712b6b58a859f56eb53da05bbc26446d9d934f75a6ef203e09db4301ed92c361eb66188abf242fef4567aab181d1b5fe9cf691b44b78a973ee2c5beffa2d8d6e8e5e4d41d8d2275cfc2fe0b84ed7c229a8ee7d5336b9ce0987e13e04a3e4a7188fb03983193e7d4cb50abdb9c15dff65fde5fdab838f46236da53717a0ba35216df781195cdd79951dbe2e6c46ac2a239b80cbccb2b23757e5227907bddc08e205524c99ed372a0bb198d1f7eb1c03955a3e2a58a2a81c321bad976dda385278ae4f5db5e0aaaef7f15ec045a4e8bbe67efc6dcffb3e55d6657545440794a42e48dc7468330a0faf03927df42df8c346eab7d347b0af4bfeab73d42b1f015a04bcaf99e881d5dff1222de1e13a99327566bd2eca431fac5262b818c6f497745063b0c094ffd85f0e73134ff9c5026e8692921f25ed2e2c1ffa66adecec3f4978a50b99df264c8e9331abe6da4d262a8006292568daa7177c08d2752fdc5dc996d4031d9695e6204abd11fed3d57fb31a9f6c972cb65fe41526712af7fa2adaa4159b086793d27aa3aaed08e322a70a1f71119c546f09318a3171ab41d5c4c7bb9dcd5053203a510d4281964e953d19bc3d216de32754bb7cc7eb6ff73a71f6a8844730cc6ebffad7807f903461490e33206c99bd272f45e6ea90dd269bb358a9dfac55283cca7de1d6a8b932e9f1601475cafa4a1a2e0e05a9a1fb1835c68e68b597c2d9e649f4746a1b8aaab1e3b9a6f5d2ac6b5fd739727ff7d0b7725a699ae152a385f6954595a416b46babe5f6c0052fafffac61f5ba4811e90dbdfd780cf390b255ab21965e4085ba10b367fcf621e8684ac4f8bc5af4056353ac3ccca1df05f84457630b0e098b97b60d9dfa2278831ceb0afbeec7099a4fa4ed899474421a9be1a1a07a24eb21f03519120ddc95f5bf23abfd45ec66435e8497266f84c82302310c20062e08c4c0301606f7bd28f6b83f9d37e4b47668bcf47c2c53c437a1a34af1210ba377d9649f741ee143bc7c1f4ece6a70a2e8ecaa1dd5f29802c33ede5ffa489e767c2387d42560cc1be725186fa1f263f84e1ca401fdd9a50f4fc2f43ab086f2b618bc28fb76a621d10922a14a6a357701981030921147348ae3bd153276532021eca9b2f022325363e25ecb9424583b2307aaeacc567d6bb1a55bb42d61a4979018bfdf37f99d3d747deeae684f7dac85cd1e049b9a3233459cc71a2b4c991c87cd0833bf5db0a535113461f389cce8a48ff7e6be38c4c53344ed7bfe709330b0f647b95ee37b905f36606f85dfc2bf885baf408adaee893018b2e4b428b2c5fab36b7607c7673a10afdfd0d1796860cc54ac1fa5aace4b94e83b4bcee4a0f2074a806feb8a0c015eafdc81f5292aaa823c775dfa313efa313731e52faf80d10795128ed3d77fb86ca6f84f1809c8342c0cc1936df042d71c7d8e234d607059810f7bba53a3937c29c654fc620e519673b9d25228f58126d267926d24809363d60f3cc036c5a50763be3660393b1c86170542af24566688d194f93d20f48435a8727d3da353229b386ba806e1c3d20578b6b78ae05deb8bfda546add2d43f59fad74d9fadafee7765263bb629a057073b526a84f0c8b0502cb765373c016a3da8c400ac6dd851f987b722f50ea169b22ea4b8b9181088e0bce33503c6ed842c9a42c6eb52457eec9c9a63dd4bb5e8738eca5d57e3eebb4a57528d5e03fb2a54579fbf025be583dc57fa53ee8edaf9f5df73d1f63f618ae83e544a449f5228802887c426b59162ce95cc74e2468557262b6024e5152161d1b3c6dc4f1d449204cf2e8d6710d561c56bd97882d0219a7dff77b72bd338e9cbe920030517c792562699994e86053cc13b9beaf5c823c9df20b0dd3845c64627f8a7174262ec1fd5d3f08fe992a154c29ab68ddbd460147b63f8cef0d11ab09083bb899935fd01331f8e7e284296ab5f5addbf4a233a2a1e1bf228daa7e7cbf86a56a951d70bca799d4350762a9e8902391a09615fb21fa39d075fdd12767659d88017485a7640d977f9f1fe73942fa42636a92066460f69a46bee6c8fbf3e168705fcbf40bfc25dd1d5747792ea4329266a79558e7b031f89de9af387876d90ed50b88210e1e03f0b4e5f216cb29b766c9b688bc58149ea33f7a1bdb9f2151bb5aff63214764b14493e6d211481f3041486f1d2b67c09855c510493da108798854c61d7b4b1511b66b6e5e040804a30e038bb323785690abf9096bb7b68cfbfb648a28aa7abd9172ba09f400740e8fdb07b5a3a6896294013678877a378d39f67b9bd3066ecde50cad7865ae49f34febca84fedee78056c00dc5accb25255632e63b4ee47b315857d860c66a25bb0ed0a2b52f2cf67c1ef82676716035c43df6e0ad828ad5f0268e4c8a0225f55eb1df92386090a1f5362221d182f5d04e67146bee0064f90834fe31a4bca3be0fc83238242dc211006d2fae3f38e2656691715d794571fe0a6dfad914ae35649246a83e6e6615d2f0463f72fd276e9c0e0482aa3764c6485a042746c698c3eb6dcc1480c741c56c723b16cb31f1b0ef2448ca34884f0be62d08677229a4d8b71f1c17bb92fdf814d5596b4481595f4b82f5853820ddf7e87d4ae37307ebc8416b3f4999124fb140db982929f9fa1033a7e5449637b51345d2646bba901d38b2997afae7072a70b392e466e52ca96ea3b94e512fc881ff5ece53001f1a2069244f7a76b6674220ddbecace485f594474e9b08e3980872e498a6020351c1e55a750b93903fbfdb73428fda1c7a64a5946513df0ddeebe172733614af8d8c2dafc6b1cbc37ec3d78b88f30dbdd6bbc0bcafa2478d038b3b3daf6e14edb1e772b76f9c63d5e5af934d642977ad8d0e93c4ecb32609a96b3eaa466317f2f2a8c627da854b7da1901184cc677851d8e9eb1505bad96b4a4f106ad6cbc16fdf50cecda410f479e839bafb2ce7e3b0513e5276c33bac49653a7984703d1150c0c59645a959ed6f266bd075ba5041f3f844e8328c499e3e8abc51d5be4b08974d7c7cc664fe1dd0505f2d05435bf31d5c7b511868a895aaa21c89f3d3e99a9b0e7c2ba05a6e5b5f2ee24de7e9af143b59c9c805f134be6b9b2bbde18694a3b3b081cd094cabf7610aa3a28e7a467b7c2fa05e3f8ead215c54108094a48cd7b2c288ed7f23eae28401de1c45fec3ee5079fa23d08a2bd0c3e3f8481b2d22fe1e28f083427f3969cfb171e5c3f1e82ed27c39f1ca2615d20bccb0ab27649b504762c1db83ff0f2549ea879688082b048a1f6263a6ba426730f900ad22525fbb0779184534f44ec06096b7aac1f0f9ddcfda996c334d5a12ec1fb66a186ea04d46619865c36cebe8121731f2589e4a322e5e9e823e102909bdfec3a243cfd254359df802cd67590d45f35ebd7f48f4cdfd394fb1c180ede9f56c0ab4c88c7c659bf9983dd58d2fc75d395b015df9bb957422debae6d7b1517b65f78301811ea9784d9b7effd4f329bf85d0374661e66ba50ad19717f3d7586a892ea556f9ca0dae0caa89492bc54cbb822c870dd82528cc1001ffd1c4d3ab534f8a62398d95ac48b0bf55c759a16bee23f75c570e9f96b933bd7969a674685770b9d91b019566cd0cd9b82c054664f98c01a118d2ef3ae062ddcb27b4096ef1a7f60b33438dbe5da80c0ab907f2a7e8337b93b7882a8b88c8c2462b000f761169d518cfc724dde560a6bb40e9b8ea3a2328d14ca6e280b2c53efcda8508031b06b83429ccaf16f552ea967485a4cc5f4dabc61f524904948c295e0697b93970a286ef97fa4bcc863a04ed04f07b58a150b2e1bc57e292f0ab19e9b7a95a4b01995dcb3720ab2c8917057e3551a5c09b534fbdbf007ed872fca88b40a9800b4904beac424a48038655eb6d6bb2f1585e12056e4803af931b3b38246aec676ea627674edf345f76c3c745640e570ddcd2eb12389eeb6e4c5d5aa57d3f9a9b837f377da448e792c5149d9e52ed0ee0f5cfb6f2cbc257a647d5e5b9951324e3d3564ba0cd190f8dedc70f04841c6f3616d28de79e6ebc3ab0bf2d9bd558f1b9fdd19024c0d78bdd06738366995be7bd81e851d502116559b998d57a22ff9b0a6647e998d75f7b1bd0dd166781a7c211bfbedb9cbc5b087a15dcda3c2ec14baa585b67b12b315aa66b82c1bb05a34a9e0cac31ddcee69c6d737078a09b0894ea685a8d1288149f45b471956d5b239d4a05cec17ae1424cbb2f7f122ebbbf9b8cb1a942cddad46ff8a795aa9a25e0f3079a4a3ea5af88285c70fc37f6736b3202b4ff2f4f7dc00dea3ed8a18ad00ab71b4a71df6f53a83d7a5bb3907b5efe8714c65b13849fcbc44c77aed7127ca6f7ab0c13fe02e637e24c01c52f5f2ddd2c914945f6a77d767aae7782cc4cfb61716c37886949a1926dfc61f88e8ff6cb7b77516971d47c9b90194d0857d592883188a33fc1ebed6bfc79aaa38ad916f8833f2df1696857e8071cfe76ef46a9e121939839b1bbc9712f3246dcf581bbfa7f58accaf5ec20668a5d9e045a8614a96c300b19970fc0aff43b146cd4009dcafd5d3130e328fe47a2689ff2538c30b0254acc67205394a2482031b37cd8b7ad69f58ea910a6811533916f3415579943098724b3b592a2e2a588bc4d2cf2df59766b00b145ccc9d55f5aea356552241d2890e90ac61caafc973ec183a65adfeab6a5c72e3000fc3a2e3145d46c1c64693d90c9508c63e665f8bf9405807287d4fa27cfc39516dfab6330b482f5cb4013e3d4c1ab2ae52a9e961617d1f754aa3552584900ca2b9e89fed23916bca9d397fad938b6824e5755049cacdc0b0789ce3af46a189613c6f0e28a976a9870d9f01e0766bf30f6ef041e05be4e63c3ee0688277f9bc05503a6eac5f404ba70472f017e274f1935fc57b91a929de8252d3c9456cfef75fc803ff8d191fc765adf218c249dfc2e45c6d03ee32fa8f7866d9b089e8c00f12ae5fe1d1bd68781969fd0d77f1128ebf35e40a55b96a01bc73a5e0170d140976a94edc12f5140d16593458587876d563a3a23d99b33ce85c7f935bd32c59cac38225e4950e807e8426d27b0cde596024a4445b22fa4e00fc1956d6bdb2d9f5cb3f7817ed2397cc7a8b9be21e592d06479f9ba3373512a955b97a37aa834ec0b68aadf5e77121e58194b86998a6fa472d37782c4706220cd8ec6529f7f4b11040faf17885010fa593708f9a34319641a6275969427c39c7d1fe6f74bdfc62a41f4c193e771e898ef120b7f1ae113596f482d437fa194ac32cafb60af246f3a4db7fc3e918220469eccdf46250399662f9bfd04c16de0f657df087cc7cb9fa42a053e9c3eaa7bdd88ebcbb4286adba3e40ec3174e2b5f95a2f60cf96e7aaa0ceb1a9c2590d209ec8ff046b6cde32b7c759d7cdb07dd1b496452ffddd8fb932db3e6a5c65c293352b375d634af49cc6de562d42e1f752ef14a7715d0a815b416da0d696a556d213040f228fe38f1d55ec432a1ca3ba2a35bc1e31a984d9e52d7b0c4d3514bbb0ac15623cf1d6413e6f76da8b67066c1333db2d49823aedd21c1999c52934e5c54a91c9cf6ce9b355f6af3c6868f172de5ef2169c46b7ebdbb8b452ea6cad7dfc33188ddf94aeefa8d791f2852f68bdfb28756e8a3e0d03d46e910f716bed5a9c885e04dc545b5a1569469d18c6f2e6ec6316deb71c9e57faa7c3bbb4da8f446c3536952b5cd30b3a4f09d788b694dd8ddbf047ec171680d0b5a35a08be2ed327080ca39ef6b6fcf9057e7a44f5298dfd9936bc18690baf2a4ae729f790c38daf853dde8d28d4e278985fc159af0c37733a6c3eafe37ebe9f321f3f8742fad3ddba3b32094f355188cc670b5375de445286a473de553646e45305abc81110ca40c6868721c9971c676dd3626a3920cfa87bc67f58abacf869bc1a147079c90ce082c880fec75b1f9a6909ce338df7436b1f9b352b560141784f2ca07c85e4e296f6da5b455f6e3adfc1f1715373e8eb3a4ec560112fe673539e3e8781ebdb35623efbf1e52fb53442523444301b4a087a08a96525ada37a7e375984ff1d20afd7db36fee0bcb6de6a52f49cf16284cf495cc77b84c9be06613f241aca2a60e20d6fafec3727391eb2c360a25faa0787a3cf908981cccf825f8cd7fb2bacec8e13192aa4187f035c462cf7e0fc1954d6057e59d77dbe66160eaf40fce05f5fcff0afbbbf6b4b7ca517d271349dbb058ad33e5942e8d3ce24950b6dba9d847d721cce01ac9d5cbed59d42845bcbb4855ecb8bbaf06b5a7ea902f7883410705102c19867199e3bf0f99118146178057f4437208a8879810e3e9eba74496d702c91a4295933189de57695447e690e82a4eeb1cf8eb95c04cc75d483da434138b0c400bf86941a296eb7288de48cfbd64ee3b8e973b24c3ee3c28a538cb03a643aa3753665a7717a86a6935e3d5bd35badd3f70657b37285638da79934bd5532bae761781edf32001f185171e5d722ae80759975e9e8afe85920ac47c27e1e36ed31fc5e5be260570272238459027ea079428005a5a78ab2c3d72b9193b3d023a991c8bc0f69f057837af6999ea6e1e08c7253553c83a984b79ac6dba27d0c3b0cac170a0b5532b2d183de55708ae1246effc84900385684c5b0af095891ec92a1f9129371ee255f3cc451bc6b8fb4d2e1fcd1e38b3c7ec65b120c5f7d96bcf5ce7a3e75a277555477eb1aa3ba5280f76cbfcecda31ae4a81f24a13d58ac325508f5bb6e2b85c437146c2c9baf49c98dd5cd5002029d9f17cb98a300134d40278c9488896c767c78f6381437d67cad5bb898f859b1a9fdce037f72b1aba6df0fdb53a5b16b1e65b68c49815f4b4f1bfc13dac696caa4c890f3c2af72cec0d28fc480b4f12bdb3b96d42e68ab795f1d9f22fea0b46b317fc4e380138ed56bdb655c27c0b5faf6dfc2ecb115033061840b45de3081de5181af9345dc624539a9b99861d0bf539b1a92a918fce863166d72b179ad1710a312b7778f75964e0693983eaeb15740005916c2457f3034068f7eb607b9900147756257d16dc9de13c8f177cd44a731d12958dd55f99d7635db0df9316baab2f5b4e24ecd220819d54c73ed8cc5f7de4ad9dd1df97e349e83584b2c0699736b2cdd3bc2227e825f997c2ee821cee5831928cbd90e6cd1416bef7c57df7ce3e07a799fdae9ae1c7b2c9fb571aafa0308f5c192c8a41e5a3b68f1962574eb3ba594fcf4b0eafee057faa1a7c20219ea2c1af1735e56a37de227c222d6b6f7f1e1fce90872965b4c65c4919276b8a3c8cd0ace86b26c5c2d7674474bef5e57d6fd09b351196a813d439734d651f3e21de5d20171824baa65520efffb72d908988e650d93dbca0eac56a4a8fc9321033f8a3e72f34c07add157f5407502d3cbc3e56d1945f782dcd124cd9b530e80f7b0aa1c89f8dd2dd9e1b8ccf5f73af7bf8cfa75adb3fdfb94668a892588de88257fa425fae16cda3f1e391f33a968518612bd71ef0ec8160a439f10e7070ca3ed0ad413f909ecbbde14a6ddf929e481ec0a9a27ae1f9b864bb728b0aa4d64e38501e667135130ca2e62cd396356c30d279bd8f6d331530d10f921aaa20e5f3818a44b7e2acf199f64782b45faa7835ecce2d32a386bdb42cdba1916f9b8bf3a4ee9af684c8bb0a8e776e6f2061ce5ab2463c8771c9aa32c5f8d651356bb1741e6fbc17653a184496899faa1d946a6afd18fb6fe371d20febab17eaa2c4416d2f26917cbecb634eba5e16a29db82e4f49a2a8357b60e04835d87ea94f1781c4647aa15fe6769881c06758e338e135a3a6d75d254bd136eb25a3f7f398d63d34989636f634541ec077c3a56621d9f1156655dfe34f0779a4e5ea5b491de5dd3d3a56443b8815bb8dbeb010b839b2a58cec43140d60b2a97f6e94603d157bb03ffcbe2564eb1b24e4a4ca611044bf13b0b697ea0526113dbe1764185fb436a76827105f5903298dee90ff353961fed41a1e72cfdaf7d0df89d2ac0ff90836715e1fb1893d12a8510dac4ffb87583cd259a744e9ea526495a895450f3212bcf841c7eb9bc921c0347dd1c17afbcacf7429c5f690ad1c11827b82d636ce562b318d319f9b1ebe76e8c65ca0b149bb056f77f3c9852454b78da320aa2f1a7667a33a9275a3957f22d10638ffd4a2dfc7f757e70d41466e8461766026e1c1a4d75ddbc6716dade0703172d697ad60dcb070e745eacc9c6177c9d87bd7a0cd949b09424fefc7d0131b66815a6655521c49965830f371360e05fca3895b62f3567c99cfdb7e831b7332c7f56db548b9d2020e8ed0fdd02c3fdd4f0a1a058ea6f9a6924b72420225c0f6c8e40789e36e6ec5d4b97cfb300a2a3b5d7fca095bbd7b80e7cd1a9fb1ed8199bc797acfe29453e9fc71dd09c43be6e5cc57099cf785d5b69367781e24373ef71a253449b149db13e7a21547b850a6b79c1c379b6fd1d0da8193fb5de976aa30b22b6bb504b9036a266779751a5e1c4ae68796f252c4c352f46ba639bfdcbbac641d22d977a68380924ae6695dd268627fb45da5eb8389b16279f14a9a9c89679f166a69a5484c7c9613363a23779f9b5511f673c1211e9cbf3473b5493ff07b988ea45af2f093463df04d5fb807761d63c0fa866753848a8fd5ef7ac8ba019b3c90eb92c74d69c5d62504be39145a804c75e844b2498169390c4bf168bc028f99b9c37579d62fe09d07da4323853884f82840802d32c63040681633f52250844c9f683e9cb25464381bc1b92a31d78cabe54f7e7ec4799c551a6c2d725348a4bcbc91b846b1543649f25aea35fc654930341589ebef370b1592312d4bb4b060b4659bcbd68d1557268c885baadd6df9ac59ba17a6fb005f007f4fff04a12fb5425b024343705ba498340ab0bdc97ef970217bb77f486451eaa73a7fc2f68626ba9b704cfa1400db692ec8c186d3cd0b084aa0f8e81e031610278810719965d314ce252be6c08079670e734d69e475f8d5d9f02630a6dbdcca32dcbfe625e57ac3595c995386c33023f6b4b39967f3673de2bc523a0d8b397c07ab8cf9ddec97b398ebe5e3c5bac8723d1fa3c25b64e7bf4b2ec8b0375eb0da729646d5013e7eae86caa8443b29d44291b4670447782061f52196f48b0a556043f241fae0f8d2a891b43112214ac1ed9455a96c4f7ef5a40968caeb0d993aae5293b09adb495f2ffa881e394616f3aaac4584a6a0523235abb5150f35d14de2826f4a76cb5c8fad566a625ee777dbd662a51156b435ae966354434d57d97f16e657477753d6117a90f1a9cf034a3c984febd3acb1644021f320f93fb81b6b6719a256fcede678a909042d76a8f2151a5ec6d2ae32de27403e7248e6094735ce65fe27caf17c65bd19bf94816aca2cae6088abe80bca84d3cc4deb09b569d1bdf1750e1566ad8ef0a85d1850fda6be8370f4da35d5d0dac9045d266483559b09fccb8f118795829d192191a282845fca165791a46ec5f5750e5c2a2adfdc09228f4245edadabf2b77ac1e0a0c455922994c389ae864a47599e29518814030ce2ea66b97e48be26b4ebc94fb74a553b9478978364b8198d121052b0c2cabd55b5ed010673f7d986811353510a91521e41a540f55f776323d9437496060557a3b62217f71f3d166538c314014a1c8d676f641cd38677b9270eae4d2d64df619b5b2e5653a0fb9643b5e2c0dd3aefea35fdcb30f1952f08d6e987276e1a0fe8d69de076ea7011a4b250ebbf75cb229e31c3407fc1290547b90960979c8e3cec64bb27bf19e81217e041f615b8619d5e780a52962e66525c7ab573b273410aa9c0e9245e7de69445743b9f679ae193f0cf413d78b79816df34fb600077979ddf6c49c8482f42cf43dc93de674ee0fcbf98133c3670a56d8ac2be30389a7da4949ae18a3880580d0103e17ad39a65115119581d1b5a43555355a40db40dac976df0eeeb64f1fcf1674843395ae3642a3ea43e3354b4d8b92e56e3227a2dc5f5edeef7ebbb7d91755feefd9204661672969110ff56eb42ad63600a38b292f71c7f55a4319ec2583690caf9c6653d0deb2cb6d509d190f10bb450926d9bda05adf45fbb76d96f3b19f53437611eeddb756e5492c9edc87ffd21601ecc5fde40921038519ef6b9684f1bfc9e174f4596870a7bdddcd41f7dfc7ba7b7e2bbc4015457e8ae74dafa14f45031fa34d5efb027ff02d3a816bbae20f202892723a0c5257a0e01d1875770a7a163518068864020bc442198ce93d23f7e530d903f7235302381b64f6ae01ffcca66d00cab71f214bef1e473bbf046ad2aef664aa4eb1ba25bbd4c3756468d00c02e3aab6f06789f27207d805589ff28bd086aa1112cf20d13ef2add4f28c4656ce0d4bc8526ec74ef6bce7b4e0a7129d15d9daa3c282f0fa8a41118193345bc3a68e89a8c5d406679619454f5bda62d03355130d654bc54ba322290d3a3fccb52cffc0fa31c06ac9bfeb222bbc02a0304ca19fc9b0282c387e67e1d577ce8cc948b4b362c9c8b1ad8c8a7ecdc56acd2405723604a83937d93fcd6bb2c7e379b20f507696cc8e120753a16fb584744c1f02483e7c7d34ed35f6d4fcfd0b0db9d3fc236edb7f9e72e0a59275ef57ef27d85089731072dfcebb477f700039643c7f5ef6ee0846fc4f672ee58cd1f399f6601a887f20100a3595c7306d4309ec79cee0c04d2e5c53b21979408db72f510ed25ee55ab50bcf8140f291b3d994cbcafeafe50ae3123558009ebe7ec05a14b045f5fd3408007159451156b8fed48de9e7ca6aee241eb163d74d61d656d43b11c169061e9a84fe2326bf9bd19826f229ef1241a8f6f9af569679cd4518072f0f37ef7ebb046c5434dfc967856b675a45d7a65a2636dc6f261b7320b88c9e30353d893649cd693c6f0c4246478338b06c1ed63acb4681f062113179e98490d32b20e83ab565ae1a42d5d2faa0c5b7086ae2deb458a205b836bee98ee96de66726da27df178b28a0b4151ba07f90982f00313d850ed561a73530195601ed65671638c7358ce88f2a00271055466713b8dd13eaa559cc923a5f25114faebdbe147393e00ab133ee9846b01c2d0e43a7117f0b91df7f3cec8f93ee29a07fed5719d58ce2bd2668793d81eb38f75644b83be5403a36f513eff25fd6fe143023c806727e75febcda472bc9ba690b06089af5e5adbeb6ce69dd41f73881606174ac7cca00468aa841573cbf2440f2702e1bff17ef53d7484546fd89be1fe18bdc1661ded6b420676c98ad77047705eca1ad42ec59a264dff8c50f3c9dd11a5ba9245d6d86025bf9948b51e22dc7f9219f8b06373975df46cfe3adcb57af8af958e3854c5a2ebc80e30806e4b9c7ce39c185851049f94acc2e603fa197c71ed61ab063f4464f0ec8ca507d30fe02e9f543743ab4ec3cab0422fc18361c87b274269bbfec2e041001b2d7b42c1f584a381143b8413f7e574c44de9555d3ebd9bb1d406455d0540b58f13dc290905ce6068e023a3d6953773942523222d0453688d2af779b6b4f605f2ec59ca8239617fb369a58c08c26fabf5f3db5962c7948d149f84fecc309a4e207fe5d664464374ad482cd070584170a336165d010ceb9a0db9ddef6a1d5095c9208fe33f8bd1d7d33a19122d60fb8876776d7448c507ce1ac5041c314faae7b9aab00c6a814b9ca3ead92d06f04051074f8c494541678579f5a0b2314b1d048d34ef63e8dc0e50e8ac34ba5952dd98c79d10b7d750fe757e9d6a67707b0a824d8ba11f9bd6f23c3c2bd62f69092a602f764eb07e54799277b07ec9455a37bc3da03260f4ada839dcf8ba9f9f4d9662505b060e12f9a273b3ea9471304aac0a03212fe43437984c6794b3cb0571a0d01b07313d3392487704cea09b37d4a9ec9a92d53021f6acc0b2ec28ac64b89cb4b036137572514c11e1fd1e20cae72ccb507eedf1fa517354d6cdd33deccfd244134372a3a7627f87ce7b964cad0abcae6a7137d0291df72e312a735d709ac70961f2efd1314a346d8c73ac0a1b6da7e9b374ce3ccf18ca49d28650ee3e5d9e2716847ea9c3e5121f0b8d9382137fcf551f540fc2444ef8ea3bab285d0ea56f7d0278b08f2493051b7ffa8978f6815b7e96d928427ae7087b94d2e4d43170fb1e64d103d0d345314e0c5e34abf27429fd433fa265df59063a32e139fb9b380ea7c6fd7e4ee5034a2d39d3ff3d9d65373de3943d84c5d694faa721e771b78edd18c2abb8c4016f29903fe0fa1600aac2c507060c135cd17323b0761fcf46967155c5ebe2237f522426e61e6c284ac3fc951ea6853063038447970f745744eeb01e71575e2855c308cd370bea5c6291fa235e236b99ea58c9b2bc52cabe41b077e52be08764968e988ee2696827afefc4a6d3b41f59bb83fecb5cacd7d4b1727043617b95c3a6256a18c4ad0e84141298d1cfffc0626d8a5a140f50780b2097da0c93f715c92d867384bdbcf757410a76f89d2629139ba772c1f2a4b0346d752229d62d961ea85103334ed7');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798552899631,1798552890951);
INSERT INTO "outages" VALUES('',1798552904604,1798552902069);
INSERT INTO "outages" VALUES('',1798552914207,1798552907291);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	offered_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('c20ba22777e377d0451ea84a6fd33c4d',NULL);
INSERT INTO "people" VALUES('bc8b0671a82be124e0880f9f0cda53d2',NULL);
INSERT INTO "people" VALUES('037c293dfe881750081bd0ad3541ab21',NULL);
INSERT INTO "people" VALUES('ce77a42a294cb711386f26a23c9b79ad',NULL);
INSERT INTO "people" VALUES('f3159738154b6c9fc428da1abf140955',NULL);
INSERT INTO "people" VALUES('e13bbbaec41fea6ce09041305fcaf8b9',NULL);
INSERT INTO "people" VALUES('34b9b180ae99bbde68c9316f311d9f25',NULL);
INSERT INTO "people" VALUES('a963c658a2e6a18c7ad2db1005d98c92',NULL);
INSERT INTO "people" VALUES('fd09793ed594e99b14130d9d4a9c901d',NULL);
INSERT INTO "people" VALUES('e944b048ba9520e8a0b5aa31300b794d',NULL);
INSERT INTO "people" VALUES('fbd8cbb4e4e63ef4580df4e4beea183b',NULL);
INSERT INTO "people" VALUES('2ceac284f22756a822a34489718d22d9',NULL);
INSERT INTO "people" VALUES('e2de8b69433dcdee7ce9e3bb51ead941',NULL);
INSERT INTO "people" VALUES('a63c337d8c38639736b8ee1facfe00d7',NULL);
INSERT INTO "people" VALUES('47bdfab317638bd58d2d99ff4d163172',NULL);
INSERT INTO "people" VALUES('76e41341505306f02a87ec31e0485a13',NULL);
INSERT INTO "people" VALUES('6788229d75e826a2a0c0f77701325564',NULL);
INSERT INTO "people" VALUES('06acfa7977106d00c4e83d4dbb3fb3fa',NULL);
INSERT INTO "people" VALUES('61c5d923c5d7d8012d0b206144b825a2',NULL);
INSERT INTO "people" VALUES('c2618b1648c4526afbf6de8b4129e35a',NULL);
INSERT INTO "people" VALUES('92df4c7d59b9843fdf8b398fdbd2ece5',NULL);
INSERT INTO "people" VALUES('c1283c143d0f8b89ec3e99c8710e2d16',NULL);
INSERT INTO "people" VALUES('5b145a0419b76fe6e3f22b776cac62ba',NULL);
INSERT INTO "people" VALUES('39ace5fd7835ddb62383532bd950149a',NULL);
INSERT INTO "people" VALUES('05976fee44b97e6bc996b36e29b53d85',1798552918216);
INSERT INTO "people" VALUES('824bd94b5cbd3d383090746b463491e1',NULL);
INSERT INTO "people" VALUES('234869dff938da6388ce7a382429eec7',NULL);
INSERT INTO "people" VALUES('65bbb3fd31e972988d2ebcc8f06dcde0',NULL);
INSERT INTO "people" VALUES('6924b6a69a5a1ec25a86087355f2c994',NULL);
INSERT INTO "people" VALUES('988158ec1cbac313eac3791e3dd4b133',NULL);
INSERT INTO "people" VALUES('3abbdc89e38d6f314c8a87642044d6e8',NULL);
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('338124786','be0fd28e07d9344fad69b7b5da6438229392421d955c019bba3b6ddf7ec0fa8a','561651dcaf53b674','',1798552891380);
INSERT INTO "presence" VALUES('338124786','71761674caa7cb0657bc24af42463361bda4b55edd843fbc3bc0a0ee72d8d8e7','561651dcaf53b674','',1798552891444);
INSERT INTO "presence" VALUES('338124786','71761674caa7cb0657bc24af42463361bda4b55edd843fbc3bc0a0ee72d8d8e7','325bd04e808dd3a5','',1798552899989);
INSERT INTO "presence" VALUES('338124786','be0fd28e07d9344fad69b7b5da6438229392421d955c019bba3b6ddf7ec0fa8a','325bd04e808dd3a5','',1798552901100);
INSERT INTO "presence" VALUES('991874109','85a9357a6be971daeb08d4961edc76fa5872a2f4d3af1722ae19264dfd677834','325bd04e808dd3a5','',1798552903039);
INSERT INTO "presence" VALUES('991874109','787faf961ee367127a10cfbd8ec160abb29b53f767a8f7d61433db06fe64198f','325bd04e808dd3a5','',1798552903119);
INSERT INTO "presence" VALUES('991874109','2d9185e6398e2d9653587abed64c573fa1d9c4e8a964033cd3d5a6e41d969bfd','325bd04e808dd3a5','',1798552903441);
INSERT INTO "presence" VALUES('991874109','356a73560ec9dcd3ab5ed5fb6e0d55f5c8b64d7f1df56bcf587c91caaa5fe697','325bd04e808dd3a5','',1798552903446);
INSERT INTO "presence" VALUES('991874109','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','325bd04e808dd3a5','',1798552903680);
INSERT INTO "presence" VALUES('991874109','4a5b9b0dd3b1a49ce137f30fc4e364ed8c3338e1e88917f887825cd7bba7a598','325bd04e808dd3a5','',1798552903683);
INSERT INTO "presence" VALUES('822675406','e6106076251a546535e8c4e83c4f85a8fd9ce49ae77e90624453f391649cabf5','325bd04e808dd3a5','',1798552903992);
INSERT INTO "presence" VALUES('822675406','0d0deec6ea8fb9e4bbf32f702535e3c8b38e92381f034714808380b8e19802d9','325bd04e808dd3a5','',1798552904006);
INSERT INTO "presence" VALUES('822675406','e6106076251a546535e8c4e83c4f85a8fd9ce49ae77e90624453f391649cabf5','ceb7d552bd388132','',1798552919724);
INSERT INTO "presence" VALUES('330700958','a5aa40ec532e85131cc365d2d942f405f3e317af448d7af33e00a0ddcc6b5e88','ceb7d552bd388132','',1798552919739);
INSERT INTO "presence" VALUES('330700958','84725d45d6848e915adaa20b12af2b2efb5b230b76dafbdc2e735e4b55f80c0a','ceb7d552bd388132','',1798552919743);
INSERT INTO "presence" VALUES('382743309','e30653ee446db2676d610ce3bd3c4867e46a4634f3ea8dc66655adc9acb4952d','ceb7d552bd388132','',1798552919752);
INSERT INTO "presence" VALUES('382743309','e381f8892626aef72edb6a7ddca08d69ae79cf2fdac00bb620bd14ede61cc971','ceb7d552bd388132','',1798552919758);
INSERT INTO "presence" VALUES('469533876','4354bfab49e4b759c614952260671a4bfbda80b365c9a969fc696d6425dd505e','ceb7d552bd388132','',1798552919785);
INSERT INTO "presence" VALUES('469533876','aa5427cb230e77b872d23df1dbaeca00944849a5934a6aa5238112f99cb2a482','ceb7d552bd388132','',1798552919789);
INSERT INTO "presence" VALUES('469533876','431edf8643151eff85573e614bc5369b54218c74365df0e80a7c6721cf0548eb','ceb7d552bd388132','',1798552915599);
INSERT INTO "presence" VALUES('727116140','e230fa01612363faa303433833665ed291bf7920b37a56aa5c96c891bd23d2e8','ceb7d552bd388132','',1798552919800);
INSERT INTO "presence" VALUES('727116140','e68a9536a60508871f7e64cac315396bdb114a875af12f7101946a46904c2314','ceb7d552bd388132','',1798552919804);
INSERT INTO "presence" VALUES('727116140','7d7818debe9732e13a6f2ff7371683346a9a6350b4ef313919289f3ce648ec2d','ceb7d552bd388132','',1798552915846);
INSERT INTO "presence" VALUES('727116140','e0453574506885a8880262a6afced2c0eef38a14c917e245d3cc005f832c3846','ceb7d552bd388132','',1798552919808);
INSERT INTO "presence" VALUES('727116140','323cfb7658f7d59a2dff0125bd3aa5089a4515f5df043656a48f9e2066a2639e','ceb7d552bd388132','',1798552915904);
INSERT INTO "presence" VALUES('727116140','8fdd4fa751c24c7de59a590071688c1426cb4840109724e4bd0a9b8cd631640c','ceb7d552bd388132','',1798552919812);
INSERT INTO "presence" VALUES('727116140','c7e07e1b1c87f3dbf186cc0e9967a53249238513b40d1abbdc070e05be976aa8','ceb7d552bd388132','',1798552915994);
INSERT INTO "presence" VALUES('727116140','695764968a09100ebb7fae05ea5111115f5e365291f4d02ce3abe3966567b809','ceb7d552bd388132','',1798552919815);
INSERT INTO "presence" VALUES('727116140','29ba727aa021b7032869db538a692825e38a990a97609e5489eed7ed06990bf8','ceb7d552bd388132','',1798552916105);
INSERT INTO "presence" VALUES('727116140','77919f7d88b0bf1151ee77fa1611d7032c76d84ee42d4a5d43f5daf7bf1cbe0e','ceb7d552bd388132','',1798552919820);
INSERT INTO "presence" VALUES('727116140','4046fe006c918049a4a8f19c0f33b2dc27a7c69737e78ff18e4dd87c76442795','ceb7d552bd388132','',1798552916181);
INSERT INTO "presence" VALUES('727116140','88fb0389ba1230bdde446aaff2005982d3c17c0a0296668eb12864ef26393ab2','ceb7d552bd388132','',1798552919824);
INSERT INTO "presence" VALUES('727116140','1054bbd413ce5fbeb92f9e06f2df086296bb10e47018c9c90ebeea3fb7ffd464','ceb7d552bd388132','',1798552916263);
INSERT INTO "presence" VALUES('865221451','af1ff3a96faa32038639f69b1afa2dae99fe2acff254ebda0c17941c3befa1ff','ceb7d552bd388132','',1798552919867);
INSERT INTO "presence" VALUES('865221451','addd75f2ae9e15ebb6afe3c6a9ff2d1c9a65514201077e7f04d35e7a3b8ad6e5','ceb7d552bd388132','',1798552917034);
INSERT INTO "presence" VALUES('865221451','3f2b6bedaffb92012789c52381a925b029a52a1bcd5dd77e793a96703dcf77b0','ceb7d552bd388132','',1798552917047);
INSERT INTO "presence" VALUES('865221451','4210b29d8fe06924d90faf9485ff2820072793d70caaf9790312f3db8f4a3f0f','ceb7d552bd388132','',1798552917058);
INSERT INTO "presence" VALUES('865221451','643db1d9b0b3cc2daf6833fc43e208e2a3d3f487a80313bec59b3bdbedf64672','ceb7d552bd388132','',1798552917069);
INSERT INTO "presence" VALUES('987865937','0c4b1a724664681e3a4af9eecb2b92eb201eea5e3f45e33c01cbc19a99ce76ed','ceb7d552bd388132','',1798552918242);
INSERT INTO "presence" VALUES('987865937','c13fd333340fde79e2dd0228766aba8db5f754ba394db84010b27284c25f371d','ceb7d552bd388132','',1798552918256);
INSERT INTO "presence" VALUES('338124786','be0fd28e07d9344fad69b7b5da6438229392421d955c019bba3b6ddf7ec0fa8a','ceb7d552bd388132','',1798552919656);
INSERT INTO "presence" VALUES('338124786','71761674caa7cb0657bc24af42463361bda4b55edd843fbc3bc0a0ee72d8d8e7','ceb7d552bd388132','',1798552919659);
INSERT INTO "presence" VALUES('991874109','85a9357a6be971daeb08d4961edc76fa5872a2f4d3af1722ae19264dfd677834','ceb7d552bd388132','',1798552919685);
INSERT INTO "presence" VALUES('991874109','787faf961ee367127a10cfbd8ec160abb29b53f767a8f7d61433db06fe64198f','ceb7d552bd388132','',1798552919690);
INSERT INTO "presence" VALUES('991874109','4a5b9b0dd3b1a49ce137f30fc4e364ed8c3338e1e88917f887825cd7bba7a598','ceb7d552bd388132','',1798552919695);
INSERT INTO "presence" VALUES('991874109','356a73560ec9dcd3ab5ed5fb6e0d55f5c8b64d7f1df56bcf587c91caaa5fe697','ceb7d552bd388132','',1798552919700);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('561651dcaf53b674',1798552891487);
INSERT INTO "processes" VALUES('325bd04e808dd3a5',1798552907242);
INSERT INTO "processes" VALUES('ceb7d552bd388132',1798552919868);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798552919716);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQg7/hMQhW1agIqO54v
bmLiPm1CCkr1VkMf5xyvUCOsfYKhRANCAASqfg52GcUAugVSDIvK6EwGp7WMUxa7
GrQwrGAKRQqXPgtH1Fg7XdKeDsHLI3PmZ9hN8Zsikki+i8yLmpKRuR4f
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
INSERT INTO "pushes" VALUES('338124786',1,'http://127.0.0.1:41531/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('338124786',7,2,1798552891343,1798552901119,NULL,NULL,'338124786',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"7706fe8bb888c2edf259348f2e30a47d894438c6a6fe4f76b18983cd4f4e3acb","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798552900005,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('991874109',75,3,1798552901198,1798552903947,NULL,NULL,'991874109',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"d3d4af44f45b4a4961f199a96724081e3a4a058e300957c3705f6b2fa46b14e1","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":1,"bot":null,"brought_by":null}],"result":{"winners":[1],"scores":[-3,0],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 3 4 ');
INSERT INTO "rooms" VALUES('822675406',14,1,1798552903983,1798552914457,NULL,NULL,'822675406',0,9,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"d6d774e5ef34d333498a124e3e6bbaec40adfee35362efeae4894726c258ef4f","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('330700958',2,1,1798552914509,1798552914597,NULL,NULL,'330700958',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"36d7977206d2d433a9f9414b30c69518372ff05ad4524df198f6cbae1fa752b0","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('382743309',72,2,1798552914694,1798552915520,NULL,NULL,'382743309',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"174bdc94c39ac588f53bd62ebc8401b381c9ca5f7836ea8667e5faa4279ce1ea","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[1],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('469533876',6,1,1798552915532,1798552915694,NULL,NULL,'469533876',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"4a434730ea22470a82dcaaa971d76e04a8b17d0b2aebfdaffb258e06cfb62244","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":2,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('727116140',13,1,1798552915743,1798552916824,1899989200000,NULL,'727116140',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"66889ab8fb2b96019c36085c8e544867bf8ab01d3f6a8a8e241c85db3c5a53f4","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('762924340',13,1,1798552916392,1798552916780,NULL,NULL,'727116140',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"a841c5fcc5b295eb75fb725778c076fca4253d9ab5e2ea9b60d3d1df623fa624","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('987252440',16,1,1798552916392,1798552916780,NULL,NULL,'727116140',1,13,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"8ff816176fda96e34509d1abaf4fe74a1bc6214d976c4bf41e3c71ef6d34ac95","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('235887240',7,1,1798552916799,1798552916991,NULL,NULL,'727116140',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"aaab7b0884decf3a71279eb41713c840e7708e7a05694b694ec1330e06592094","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('865221451',30,2,1798552917014,1798552917434,NULL,NULL,'865221451',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"0fdfc81c17d3606f00be1d15b1c01c03eda7817f3a85ce3b211bcdea591539fa","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":0,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":1,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":2,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":4,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,0,0,0],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('987865937',3,1,1798552918231,1798552919349,NULL,NULL,'987865937',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"8a057430d16d459bed002b42e5856030a09f3840592a94ff793fe0ab416f82eb","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('235887240',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('235887240',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('235887240',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('235887240',1,'cheer',1,5,'laugh',4);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('338124786',4,0);
INSERT INTO "stirs" VALUES('991874109',8,0);
INSERT INTO "stirs" VALUES('822675406',3,0);
INSERT INTO "stirs" VALUES('330700958',2,0);
INSERT INTO "stirs" VALUES('382743309',4,0);
INSERT INTO "stirs" VALUES('469533876',2,0);
INSERT INTO "stirs" VALUES('727116140',5,0);
INSERT INTO "stirs" VALUES('235887240',2,4);
INSERT INTO "stirs" VALUES('865221451',8,0);
INSERT INTO "stirs" VALUES('987865937',1,0);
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
INSERT INTO "subscriptions" VALUES('be0fd28e07d9344fad69b7b5da6438229392421d955c019bba3b6ddf7ec0fa8a','338124786','http://127.0.0.1:41531/phone/0','BInOTObpiqe6fIvu2gkescy_x8vECK7SdGWDLldDnbMNRlyaNTgwop9ioI9Zlv7KJZu-X17cYg7eDf9ofoJRKXo','MBvViJFMOk8AloXkFi-OOQ','fa','http://127.0.0.1:43385',1798552891582);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('338124786','be0fd28e07d9344fad69b7b5da6438229392421d955c019bba3b6ddf7ec0fa8a','454b705261b743a4fed86c2ec724bc4e4d3c338059fbde4d81d4cce7b97ea83a');
INSERT INTO "tokens" VALUES('338124786','71761674caa7cb0657bc24af42463361bda4b55edd843fbc3bc0a0ee72d8d8e7','2dab9c691ec95808b1ceb6e1cd9193db6ec393e1a15218128c7d9d1907cae59e');
INSERT INTO "tokens" VALUES('991874109','85a9357a6be971daeb08d4961edc76fa5872a2f4d3af1722ae19264dfd677834','17991670f2f1008186bff9ce6957f60f92d8712b739c3a9ad32ef3a0435ec992');
INSERT INTO "tokens" VALUES('991874109','787faf961ee367127a10cfbd8ec160abb29b53f767a8f7d61433db06fe64198f','a4140af9451dd106e5437e400a84737bccdc52cfe4d5e06a2c626a95c7965a3b');
INSERT INTO "tokens" VALUES('991874109','2d9185e6398e2d9653587abed64c573fa1d9c4e8a964033cd3d5a6e41d969bfd','a42e304326d8172d224cb901bb4de2d8434f3e4f34a48df0463b4c42616cfe52');
INSERT INTO "tokens" VALUES('991874109','356a73560ec9dcd3ab5ed5fb6e0d55f5c8b64d7f1df56bcf587c91caaa5fe697','f7bc6d7f97ce712bbb9725e4af1d500548c2d58c21c206102448ed333d0c37d1');
INSERT INTO "tokens" VALUES('991874109','19811e7978e2ed80ee0fafee0e40c156aceebe22563b5a0f6adce0496fd3dfc9','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('991874109','4a5b9b0dd3b1a49ce137f30fc4e364ed8c3338e1e88917f887825cd7bba7a598','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('822675406','e6106076251a546535e8c4e83c4f85a8fd9ce49ae77e90624453f391649cabf5','fee28b9c9e00f7510e9088b70d0e3fda9071911bee2a9b992480bf0a095cb9d3');
INSERT INTO "tokens" VALUES('822675406','0d0deec6ea8fb9e4bbf32f702535e3c8b38e92381f034714808380b8e19802d9','cceb3a9cf48798611a72a0327fc5b0249219f107f15b8532acf470b183ed85f3');
INSERT INTO "tokens" VALUES('330700958','a5aa40ec532e85131cc365d2d942f405f3e317af448d7af33e00a0ddcc6b5e88','b79f75139575693e122ea6c8f4b3fdf9cd748816385791b443180cb6b1de75c3');
INSERT INTO "tokens" VALUES('330700958','84725d45d6848e915adaa20b12af2b2efb5b230b76dafbdc2e735e4b55f80c0a','a304c398321ad35da147cf607fc135a9101451521359993274775ef81c275f16');
INSERT INTO "tokens" VALUES('382743309','e30653ee446db2676d610ce3bd3c4867e46a4634f3ea8dc66655adc9acb4952d','cbd7580a6a01977eb1cfa564e5d89c759fbdba343061e706a2e28a9ddfadb3ce');
INSERT INTO "tokens" VALUES('382743309','e381f8892626aef72edb6a7ddca08d69ae79cf2fdac00bb620bd14ede61cc971','5d22944f19f9104e83f14cd7e6ecfc371f8b9063d996e4fd115d8b9ea763119e');
INSERT INTO "tokens" VALUES('469533876','4354bfab49e4b759c614952260671a4bfbda80b365c9a969fc696d6425dd505e','3afd95c36ddd2464daba320d5aabb925194b08e4fe88323ad5dfee7a168bc0d9');
INSERT INTO "tokens" VALUES('469533876','aa5427cb230e77b872d23df1dbaeca00944849a5934a6aa5238112f99cb2a482','0482f09131bd4324e8867ea9ed5bc28eac7e1d3604e7a088f1612a8aed39c669');
INSERT INTO "tokens" VALUES('469533876','431edf8643151eff85573e614bc5369b54218c74365df0e80a7c6721cf0548eb','be5889714dccea80776c1deac6b4e34c30c0810d72c865a18576e79c474b76d2');
INSERT INTO "tokens" VALUES('727116140','e230fa01612363faa303433833665ed291bf7920b37a56aa5c96c891bd23d2e8','996300c5da5e0d4668875e2b8bf3030b8cc300284f4035c6b29df37dd17c8d7f');
INSERT INTO "tokens" VALUES('727116140','e68a9536a60508871f7e64cac315396bdb114a875af12f7101946a46904c2314','7d7818debe9732e13a6f2ff7371683346a9a6350b4ef313919289f3ce648ec2d');
INSERT INTO "tokens" VALUES('727116140','e0453574506885a8880262a6afced2c0eef38a14c917e245d3cc005f832c3846','323cfb7658f7d59a2dff0125bd3aa5089a4515f5df043656a48f9e2066a2639e');
INSERT INTO "tokens" VALUES('727116140','8fdd4fa751c24c7de59a590071688c1426cb4840109724e4bd0a9b8cd631640c','c7e07e1b1c87f3dbf186cc0e9967a53249238513b40d1abbdc070e05be976aa8');
INSERT INTO "tokens" VALUES('727116140','695764968a09100ebb7fae05ea5111115f5e365291f4d02ce3abe3966567b809','29ba727aa021b7032869db538a692825e38a990a97609e5489eed7ed06990bf8');
INSERT INTO "tokens" VALUES('727116140','77919f7d88b0bf1151ee77fa1611d7032c76d84ee42d4a5d43f5daf7bf1cbe0e','4046fe006c918049a4a8f19c0f33b2dc27a7c69737e78ff18e4dd87c76442795');
INSERT INTO "tokens" VALUES('727116140','88fb0389ba1230bdde446aaff2005982d3c17c0a0296668eb12864ef26393ab2','1054bbd413ce5fbeb92f9e06f2df086296bb10e47018c9c90ebeea3fb7ffd464');
INSERT INTO "tokens" VALUES('865221451','af1ff3a96faa32038639f69b1afa2dae99fe2acff254ebda0c17941c3befa1ff','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('865221451','addd75f2ae9e15ebb6afe3c6a9ff2d1c9a65514201077e7f04d35e7a3b8ad6e5','3506f9adaa3719b1771c2c331148966970ae78095178fc12835ac57b7421e98d');
INSERT INTO "tokens" VALUES('865221451','3f2b6bedaffb92012789c52381a925b029a52a1bcd5dd77e793a96703dcf77b0','f869caa49bceaa3d21d0ed1b3bf2ca8336db2f7d9cc2bf0bdc0afcb813769338');
INSERT INTO "tokens" VALUES('865221451','4210b29d8fe06924d90faf9485ff2820072793d70caaf9790312f3db8f4a3f0f','e7b77d4ba306a38c61270dd7470e446a202fbce2f3cefe1c0f8bbfad89d23ef9');
INSERT INTO "tokens" VALUES('865221451','643db1d9b0b3cc2daf6833fc43e208e2a3d3f487a80313bec59b3bdbedf64672','9a8fd24f053d722c8d0d48e6e2419cde7d60d1b5378ba7f40618e288a0ae35f3');
INSERT INTO "tokens" VALUES('987865937','0c4b1a724664681e3a4af9eecb2b92eb201eea5e3f45e33c01cbc19a99ce76ed','ca34d219fc0cc65776b9b80fa5c345bec14185b1b134205bf3cb6745a9b083b5');
INSERT INTO "tokens" VALUES('987865937','c13fd333340fde79e2dd0228766aba8db5f754ba394db84010b27284c25f371d','a11df2dd82ef05f43d54416fbbbef4799b125433c15715293d3e6fdbafb1ccd4');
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
