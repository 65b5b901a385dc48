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
INSERT INTO "chat" VALUES('197289005','table',3,1798557780302,2,'علی',2,'یه دست دیگه!',NULL,NULL,9);
INSERT INTO "chat" VALUES('197289005','table',4,1798557780320,3,'Maryam',8,NULL,'liar',NULL,9);
INSERT INTO "chat" VALUES('942299986','spectators',1,1798557790101,2,'Watcher',2,'kept from the players',NULL,'1 3 4',5);
INSERT INTO "chat" VALUES('980487732','spectators',1,1798557791613,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('980487732','spectators',2,1798557791703,5,'Leila',10,NULL,'laugh','1 2 3',15);
INSERT INTO "chat" VALUES('969277714','table',3,1798557795987,1,'Sara',5,'Good game, says 0',NULL,NULL,6);
INSERT INTO "chat" VALUES('969277714','table',4,1798557796000,2,'Nima',2,'Good game, says 1',NULL,NULL,6);
INSERT INTO "chat" VALUES('969277714','table',5,1798557796011,3,'Removed',8,'Good game, says 2',NULL,NULL,6);
INSERT INTO "chat" VALUES('969277714','table',7,1798557796033,5,'Left',10,'Good game, says 4',NULL,NULL,6);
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
INSERT INTO "days" VALUES(20816,4,2);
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
INSERT INTO "devices" VALUES('74796351709c82b90a0a3056fb1d22432dc1c1677f23e279b6ad737fe04fb64c','a0099ca6f63c77263b76f27d856359d7','python-httpx/0.29.0',1798557772499,1798557772499,1798557772499);
INSERT INTO "devices" VALUES('67570bc52ceda7249c0440f1608b8bf3c40fad8d572dfa40592b2c92ba9d0668','b88171b3e57b1421e60c7364c6a586e0','python-httpx/0.29.0',1798557772543,1798557772543,1798557772543);
INSERT INTO "devices" VALUES('4d68153589732e0a1e7b51ee053f43c3f15f360d2df525fa0d208111eb7b41f7','38f7bcdc9ca540bd89f82af44f0989d5','python-httpx/0.29.0',1798557779199,1798557779199,1798557779199);
INSERT INTO "devices" VALUES('a56acf21f70d846a30cb81602dcf9eb28288d091ba3cda55ec3ffec81190c8b4','77e366463b6b39d29025ffe3a38e19dd','python-httpx/0.29.0',1798557779235,1798557779235,1798557779235);
INSERT INTO "devices" VALUES('ef1650c83fb497f540b3d4bd5be572c59aae94447cf490da90f2650b49381f17','261e3ab6c440a9163236706d78fe5eff','python-httpx/0.29.0',1798557779254,1798557779254,1798557779254);
INSERT INTO "devices" VALUES('7b3ca9d0cdc2fc3a2873cb24e09308e3d2738b50ba0bfee2a741b635321d21cd','9ff275d238f807bd2220d7093d4a85bf','python-httpx/0.29.0',1798557779277,1798557779277,1798557779277);
INSERT INTO "devices" VALUES('8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2','cd3111d25d803979eed00ef504de5cb9','python-httpx/0.29.0',1798557780386,1798557780386,1798557780386);
INSERT INTO "devices" VALUES('577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','5c20fe807c73cd3eafeb07e67be4c9f6','python-httpx/0.29.0',1798557780419,1798557780419,1798557780419);
INSERT INTO "devices" VALUES('7abd2440d7cd02fa21bb0df8f6a35c74aedf0b449e3460e5e888cb6f3ed558bf','9565f00cd005d34b755f0d0226f7f9b9','python-httpx/0.29.0',1798557780616,1798557780616,1798557780616);
INSERT INTO "devices" VALUES('9901353508f5faf7f70b7feeeab853b4f2151a95aa33fa9b7aaa33bb8b1f6816','050bd517842298869df7ecc3b1d3e4ea','python-httpx/0.29.0',1798557780638,1798557780638,1798557780638);
INSERT INTO "devices" VALUES('9c8d0ebf322e38f47f634dfaf0c48546b29c0937a0150fc89cae6f9075b161f8','be94ed2aeb95f8532252e7b53d94f194','python-httpx/0.29.0',1798557789947,1798557789947,1798557789947);
INSERT INTO "devices" VALUES('667ff1d523dda11443d5610faa240af3ea343efb3b933fa16380ac78dbd944f9','4550e50e187740124a769b1b92ec0fe1','python-httpx/0.29.0',1798557789982,1798557789982,1798557789982);
INSERT INTO "devices" VALUES('3c32decdd390f81c234e190bbc2d62c43cc3d0d0318ed5847784261f17cdf659','4f3d7a27ca906a18836644ff627966a4','python-httpx/0.29.0',1798557790010,1798557790010,1798557790010);
INSERT INTO "devices" VALUES('2a1d3fc81f5c9942f3acb1b7f242df59f260bf448c6882311c36215ebbac1c9c','1258f216ebc664b5292a8e5b7b52627d','python-httpx/0.29.0',1798557790046,1798557790046,1798557790046);
INSERT INTO "devices" VALUES('53a748fa3fc2afc90767e3ae15696bf56921ac8e7e212d5009865061540ed0c4','8cd51d45c4fd60789984a25dc2de0c21','python-httpx/0.29.0',1798557790424,1798557790424,1798557790424);
INSERT INTO "devices" VALUES('5d18e896045c254f3055bb1c4753c2fe8710bcd51a2146dc4fc08bfc0d588e88','13023485266d047a74e7a6984f79b656','python-httpx/0.29.0',1798557790467,1798557790467,1798557790467);
INSERT INTO "devices" VALUES('223dc9791c345b1f83459511656ee7d63cc025ddf925df1397b81e4e6cb036c4','d33a6fdf93fed354632efd072286252d','python-httpx/0.29.0',1798557790483,1798557790483,1798557790483);
INSERT INTO "devices" VALUES('5082f712d964099eeb19944b619a8b45da93274457d5a49b3fa7968333344eaa','1a0ffdf53ece6afb2835a24e73502057','python-httpx/0.29.0',1798557790523,1798557790523,1798557790523);
INSERT INTO "devices" VALUES('631756a491c10a2296350081ddb3925cf6a8c9d0162d1eee12df2417d0d338e7','05de38623247b16c3773e0937537ac8d','python-httpx/0.29.0',1798557790559,1798557790559,1798557790559);
INSERT INTO "devices" VALUES('a6e7116d6c8e658520fb73ad9b760b3fc37aa4de4eb807ebf7b0d6245eb9dd63','0b6a9956478671e3e37c104c9b28f257','python-httpx/0.29.0',1798557790610,1798557790610,1798557790610);
INSERT INTO "devices" VALUES('7fd37e9ee2ad03d2d2a3e42259975896ce8716d8053f2da6398243df49dc88b7','03bdb2e90fb7db3e1cebe3a4be390489','python-httpx/0.29.0',1798557790646,1798557790646,1798557790646);
INSERT INTO "devices" VALUES('4378c2ff6a77127075f4abd019d5df6b110ea9f1d52e6d4092b7f032b8a12493','dc58e801c9ead7fdfb9424685851acc6','python-httpx/0.29.0',1798557790674,1798557790674,1798557790674);
INSERT INTO "devices" VALUES('c744129b8936361c4ed0dd2c9e8d4447b836be8416b2ca711e41b6f49d1c3a17','f2a8450f66bdc8e9e384fe1ddd73f899','python-httpx/0.29.0',1798557790709,1798557790709,1798557790709);
INSERT INTO "devices" VALUES('7ee29d7c84427af18bac5d9055867859808f3a125bd2f234508d5ccbfb830736','bc97b522ca6f4aa1aef605dfa2057e81','python-httpx/0.29.0',1798557790743,1798557790743,1798557790743);
INSERT INTO "devices" VALUES('96e5e40cac08ed8af19744840235b6a5ddea19deb5186636be6724b2de82911d','e5d98b3a7c5be8b748ed9987f7d37323','python-httpx/0.29.0',1798557791756,1798557791756,1798557791756);
INSERT INTO "devices" VALUES('3e51a72ce0c93992a78064ea62bcde7c138a21d3571c57ce182303be911e5b88','23df89462f5f4b5e9461520b0e0f7085','python-httpx/0.29.0',1798557791778,1798557791778,1798557791778);
INSERT INTO "devices" VALUES('1de488cadd33eb438ac513286022ae8aa435b73d9a00d34fd67322368201526f','39090e7b866b5d24615e71397dbd1791','python-httpx/0.29.0',1798557791802,1798557791802,1798557791802);
INSERT INTO "devices" VALUES('e650a66e991ca1e737cf0a4f572072bd637218f97616e41c769d4d0a692b21fa','2b2ba41f45b5303be7add20917b47df7','python-httpx/0.29.0',1798557791824,1798557791824,1798557791824);
INSERT INTO "devices" VALUES('00f294303c5b7db6a7416639bf30520eaf5a57de899a83093ac4f5e6e187c608','14e718212dd6aff239f847258871635b','python-httpx/0.29.0',1798557791847,1798557791847,1798557791847);
INSERT INTO "devices" VALUES('9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd','1010499e5bdced26f33dbbab33728c1e','python-httpx/0.29.0',1798557795457,1798557795457,1798557795457);
INSERT INTO "devices" VALUES('119fdae158aa6862c0be98b16332cd123ca76fdbdaf81479d89175b37ac0cc82','813549c16e51e447b0bb679591951f4f','python-httpx/0.29.0',1798557795496,1798557795496,1798557795496);
INSERT INTO "devices" VALUES('9532a850f107158d8d962d6c16580ac42a374fd75068090a79bff5feb17701dd','0b9fcc602231013e0d7016ecf24c362d','python-httpx/0.29.0',1798557795540,1798557795540,1798557795540);
INSERT INTO "devices" VALUES('60740d0d0af0bb60d260f0c33a2c0ac0273932e669ef4d529ff5a990ddd3d4a7','c8de9cc55bdebb455da1c1248bc79135','python-httpx/0.29.0',1798557795564,1798557795564,1798557795564);
INSERT INTO "devices" VALUES('5e866489c1bea822549b8d481e2c3ae2ad8e8b2e01824f9acb6604b30521238d','24e3d8ada2e7998d270102f8487283e5','python-httpx/0.29.0',1798557795596,1798557795596,1798557795596);
INSERT INTO "devices" VALUES('e17d288fbd8520fbea62110cfc20c9b162828129aeac2d0ef2ead1c97074e55c','1010499e5bdced26f33dbbab33728c1e','python-httpx/0.29.0',1798557796126,1798557796126,1798557796126);
INSERT INTO "devices" VALUES('261ee778df729bcb744cd607655e28a07bcae41822a9ae4d0107d7a0184b82b1','c9a65ca5e60dfccb0032db1cedf04579','python-httpx/0.29.0',1798557796740,1798557796740,1798557796740);
INSERT INTO "devices" VALUES('77a82b195c998a5ea50dcff76fb6ef2bf7fb120ea8f04bb4a8ef62bdff8b8774','bdf771a4b44f836085a316fb53d3cbf3','python-httpx/0.29.0',1798557796764,1798557796764,1798557796764);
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
INSERT INTO "events" VALUES('469115147',1,1,1798557778353,'clock_extended','{"by_ms":5687}');
INSERT INTO "events" VALUES('469115147',1,2,1798557778410,'resigned','{"seat":1}');
INSERT INTO "events" VALUES('197289005',1,1,1798557779336,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,2,1798557779354,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,3,1798557779372,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,4,1798557779395,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,5,1798557779409,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[{"label":"deck after round 1","items":["cheese","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('197289005',1,6,1798557779438,'move_made','{"turn":3,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,7,1798557779457,'move_made','{"turn":4,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,8,1798557779471,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,9,1798557779483,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,10,1798557779496,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,11,1798557779515,'move_made','{"turn":5,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,12,1798557779538,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,13,1798557779551,'move_made','{"turn":6,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,14,1798557779588,'move_made','{"turn":6,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,15,1798557779602,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 3","items":["cat","cheese","cheese","cat","cat","cat","cat","cat","cat","cat","cheese"]}]}');
INSERT INTO "events" VALUES('197289005',1,16,1798557779624,'move_made','{"turn":7,"seat":1,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,17,1798557779641,'move_made','{"turn":8,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,18,1798557779652,'move_made','{"turn":8,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,19,1798557779664,'move_made','{"turn":8,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 4","items":["cheese","cat","cheese","cat","cat","cheese","cat","cat","cheese","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('197289005',1,20,1798557779679,'move_made','{"turn":9,"seat":2,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,21,1798557779693,'move_made','{"turn":10,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,22,1798557779704,'move_made','{"turn":10,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,23,1798557779714,'move_made','{"turn":10,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,24,1798557779728,'move_made','{"turn":11,"seat":3,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,25,1798557779742,'move_made','{"turn":12,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,26,1798557779754,'move_made','{"turn":12,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,27,1798557779768,'move_made','{"turn":12,"seat":3,"move":"stay","by":"player","draws":[{"label":"deck after round 6","items":["cheese","cat","cat","cat","cheese","cheese","cat","cheese","cheese","cat","cat"]}]}');
INSERT INTO "events" VALUES('197289005',1,28,1798557779785,'move_made','{"turn":13,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,29,1798557779801,'move_made','{"turn":14,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,30,1798557779817,'move_made','{"turn":14,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,31,1798557779838,'move_made','{"turn":14,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,32,1798557779857,'move_made','{"turn":15,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,33,1798557779875,'move_made','{"turn":16,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,34,1798557779888,'move_made','{"turn":16,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,35,1798557779901,'move_made','{"turn":16,"seat":3,"move":"steal","by":"player","draws":[{"label":"deck after round 8","items":["cat","cheese","cat","cheese","cheese","cat","cheese","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('197289005',1,36,1798557779920,'move_made','{"turn":17,"seat":3,"move":"tip cat","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,37,1798557779938,'move_made','{"turn":18,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',1,38,1798557779951,'move_made','{"turn":18,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,1,1798557780009,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,2,1798557780039,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,3,1798557780055,'move_made','{"turn":3,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,4,1798557780072,'move_made','{"turn":4,"seat":0,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,5,1798557780088,'move_made','{"turn":5,"seat":1,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,6,1798557780103,'move_made','{"turn":6,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,7,1798557780118,'move_made','{"turn":7,"seat":1,"move":"place 3 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,8,1798557780133,'move_made','{"turn":8,"seat":0,"move":"place 2 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,9,1798557780147,'move_made','{"turn":9,"seat":1,"move":"place 3 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,10,1798557780160,'move_made','{"turn":10,"seat":0,"move":"place 3 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,11,1798557780174,'move_made','{"turn":11,"seat":1,"move":"place 1 green","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,12,1798557780192,'move_made','{"turn":12,"seat":0,"move":"place 1 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,13,1798557780207,'move_made','{"turn":13,"seat":1,"move":"place 2 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,14,1798557780221,'move_made','{"turn":14,"seat":0,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,15,1798557780237,'move_made','{"turn":15,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',2,16,1798557780254,'move_made','{"turn":16,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,1,1798557780485,'move_made','{"turn":1,"seat":1,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,2,1798557780500,'move_made','{"turn":2,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,3,1798557780514,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,4,1798557780525,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,5,1798557780536,'move_made','{"turn":2,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,6,1798557780554,'move_made','{"turn":3,"seat":2,"move":"tip cheese","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,7,1798557780577,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('197289005',3,8,1798557780591,'move_made','{"turn":4,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('504666342',1,1,1798557783701,'move_made','{"turn":1,"seat":0,"move":"place 3 green","by":"timeout","draws":[]}');
INSERT INTO "events" VALUES('504666342',1,2,1798557783710,'move_made','{"turn":2,"seat":1,"move":"place 2 red","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('504666342',1,3,1798557789836,'clock_restarted','{}');
INSERT INTO "events" VALUES('504666342',1,4,1798557789895,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('504666342',1,5,1798557789908,'clock_resumed','{}');
INSERT INTO "events" VALUES('504666342',1,6,1798557789919,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('504666342',1,7,1798557789926,'stand_in_changed','{"seat":0,"standing_in":true}');
INSERT INTO "events" VALUES('504666342',1,8,1798557789934,'stand_in_changed','{"seat":0,"standing_in":false}');
INSERT INTO "events" VALUES('942299986',1,1,1798557790090,'move_made','{"turn":1,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,2,1798557790100,'move_made','{"turn":1,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,3,1798557790130,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[{"label":"deck after round 1","items":["cat","cheese","cheese","cheese","cheese","cheese","cheese","cheese","cat","cheese","cat","cat","cat","cat","cheese","cat"]}]}');
INSERT INTO "events" VALUES('942299986',1,4,1798557790139,'move_made','{"turn":2,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,5,1798557790152,'move_made','{"turn":2,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,6,1798557790187,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('942299986',1,7,1798557790199,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,8,1798557790207,'bots_hurried','{}');
INSERT INTO "events" VALUES('942299986',1,9,1798557790207,'clock_resumed','{}');
INSERT INTO "events" VALUES('942299986',1,10,1798557790212,'move_made','{"turn":3,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,11,1798557790218,'move_made','{"turn":3,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,12,1798557790226,'move_made','{"turn":4,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,13,1798557790228,'move_made','{"turn":4,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,14,1798557790230,'move_made','{"turn":5,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,15,1798557790234,'move_made','{"turn":5,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,16,1798557790236,'move_made','{"turn":6,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,17,1798557790240,'move_made','{"turn":6,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,18,1798557790242,'move_made','{"turn":7,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,19,1798557790244,'move_made','{"turn":7,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,20,1798557790246,'move_made','{"turn":8,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,21,1798557790251,'move_made','{"turn":8,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,22,1798557790257,'move_made','{"turn":9,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,23,1798557790262,'move_made','{"turn":9,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,24,1798557790265,'move_made','{"turn":10,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,25,1798557790268,'move_made','{"turn":10,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,26,1798557790270,'move_made','{"turn":11,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,27,1798557790273,'move_made','{"turn":11,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,28,1798557790275,'move_made','{"turn":12,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,29,1798557790277,'move_made','{"turn":12,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,30,1798557790281,'move_made','{"turn":13,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,31,1798557790283,'move_made','{"turn":13,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,32,1798557790285,'move_made','{"turn":14,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,33,1798557790287,'move_made','{"turn":14,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,34,1798557790289,'move_made','{"turn":15,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,35,1798557790294,'move_made','{"turn":15,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,36,1798557790300,'move_made','{"turn":16,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,37,1798557790302,'move_made','{"turn":16,"seat":2,"move":"steal","by":"bot","draws":[{"label":"tie-break deck","items":["cheese","cat","cheese","cat","cat","cheese","cat","cheese","cat","cheese","cheese","cat","cat","cheese","cheese","cat"]}]}');
INSERT INTO "events" VALUES('942299986',1,38,1798557790304,'move_made','{"turn":17,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,39,1798557790306,'move_made','{"turn":17,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,40,1798557790308,'move_made','{"turn":18,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,41,1798557790310,'move_made','{"turn":18,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,42,1798557790312,'move_made','{"turn":19,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,43,1798557790314,'move_made','{"turn":19,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,44,1798557790316,'move_made','{"turn":20,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,45,1798557790318,'move_made','{"turn":20,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,46,1798557790321,'move_made','{"turn":21,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,47,1798557790323,'move_made','{"turn":21,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,48,1798557790326,'move_made','{"turn":22,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,49,1798557790331,'move_made','{"turn":22,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,50,1798557790337,'move_made','{"turn":23,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,51,1798557790339,'move_made','{"turn":23,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,52,1798557790341,'move_made','{"turn":24,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,53,1798557790343,'move_made','{"turn":24,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,54,1798557790345,'move_made','{"turn":25,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,55,1798557790347,'move_made','{"turn":25,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,56,1798557790349,'move_made','{"turn":26,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,57,1798557790351,'move_made','{"turn":26,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,58,1798557790353,'move_made','{"turn":27,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,59,1798557790355,'move_made','{"turn":27,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,60,1798557790358,'move_made','{"turn":28,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,61,1798557790359,'move_made','{"turn":28,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,62,1798557790362,'move_made','{"turn":29,"seat":1,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,63,1798557790363,'move_made','{"turn":29,"seat":2,"move":"stay","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,64,1798557790369,'move_made','{"turn":30,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,65,1798557790374,'move_made','{"turn":30,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,66,1798557790377,'move_made','{"turn":31,"seat":1,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('942299986',1,67,1798557790380,'move_made','{"turn":31,"seat":2,"move":"steal","by":"bot","draws":[]}');
INSERT INTO "events" VALUES('654008358',1,1,1798557790508,'seat_given_up','{"seat":2}');
INSERT INTO "events" VALUES('654008358',1,2,1798557790516,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('259569932',1,1,1798557790874,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,2,1798557790893,'move_made','{"turn":1,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,3,1798557790905,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,4,1798557790924,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,5,1798557790950,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,6,1798557790972,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,7,1798557790992,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,8,1798557791010,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,9,1798557791025,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,10,1798557791036,'move_made','{"turn":3,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,11,1798557791055,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,12,1798557791076,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[{"label":"tie-break deck","items":["cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat"]}]}');
INSERT INTO "events" VALUES('259569932',1,13,1798557791106,'move_made','{"turn":4,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,14,1798557791121,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,15,1798557791136,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,16,1798557791156,'move_made','{"turn":4,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,17,1798557791182,'move_made','{"turn":5,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,18,1798557791198,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,19,1798557791212,'move_made','{"turn":5,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,20,1798557791228,'move_made','{"turn":5,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,21,1798557791254,'move_made','{"turn":6,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,22,1798557791269,'move_made','{"turn":6,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,23,1798557791281,'move_made','{"turn":6,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,24,1798557791293,'move_made','{"turn":6,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,25,1798557791322,'move_made','{"turn":7,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,26,1798557791341,'move_made','{"turn":7,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,27,1798557791373,'move_made','{"turn":7,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('259569932',1,28,1798557791388,'move_made','{"turn":7,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,1,1798557791416,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,2,1798557791436,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,3,1798557791450,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,4,1798557791463,'move_made','{"turn":2,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,5,1798557791474,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,6,1798557791484,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,7,1798557791500,'move_made','{"turn":3,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,8,1798557791510,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,9,1798557791525,'move_made','{"turn":4,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('320565832',1,10,1798557791548,'move_made','{"turn":4,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('980487732',1,1,1798557791633,'move_made','{"turn":1,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('980487732',1,2,1798557791645,'move_made','{"turn":1,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('980487732',1,3,1798557791657,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('980487732',1,4,1798557791733,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,1,1798557791974,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,2,1798557791985,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,3,1798557791997,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,4,1798557792010,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,5,1798557792030,'move_made','{"turn":2,"seat":3,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,6,1798557792040,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,7,1798557792050,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,8,1798557792060,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,9,1798557792087,'move_made','{"turn":3,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,10,1798557792105,'move_made','{"turn":3,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,11,1798557792117,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('564142328',1,12,1798557792131,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('547908828',1,1,1798557795210,'move_made','{"turn":1,"seat":1,"move":"place 1 yellow","by":"player","draws":[]}');
INSERT INTO "events" VALUES('547908828',1,2,1798557795245,'move_made','{"turn":2,"seat":0,"move":"place 3 blue","by":"player","draws":[]}');
INSERT INTO "events" VALUES('547908828',1,3,1798557795290,'move_made','{"turn":3,"seat":1,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('547908828',1,4,1798557795334,'move_made','{"turn":4,"seat":0,"move":"reveal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('810941528',1,1,1798557795387,'move_made','{"turn":1,"seat":0,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('810941528',1,2,1798557795412,'move_made','{"turn":2,"seat":1,"move":"place 1 red","by":"player","draws":[]}');
INSERT INTO "events" VALUES('810941528',1,3,1798557795443,'clock_paused','{"by":"host"}');
INSERT INTO "events" VALUES('969277714',1,1,1798557795646,'move_made','{"turn":1,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,2,1798557795660,'move_made','{"turn":1,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,3,1798557795677,'move_made','{"turn":1,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,4,1798557795694,'move_made','{"turn":1,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,5,1798557795710,'move_made','{"turn":1,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,6,1798557795749,'move_made','{"turn":2,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,7,1798557795767,'move_made','{"turn":2,"seat":1,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,8,1798557795784,'move_made','{"turn":2,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,9,1798557795801,'move_made','{"turn":2,"seat":3,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,10,1798557795829,'move_made','{"turn":2,"seat":4,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,11,1798557795855,'move_made','{"turn":3,"seat":0,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,12,1798557795868,'move_made','{"turn":3,"seat":1,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,13,1798557795886,'move_made','{"turn":3,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,14,1798557795899,'move_made','{"turn":3,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,15,1798557795919,'move_made','{"turn":4,"seat":0,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,16,1798557795932,'move_made','{"turn":4,"seat":2,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,17,1798557795943,'move_made','{"turn":4,"seat":4,"move":"stay","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,18,1798557795961,'move_made','{"turn":5,"seat":2,"move":"steal","by":"player","draws":[]}');
INSERT INTO "events" VALUES('969277714',1,19,1798557795972,'move_made','{"turn":5,"seat":4,"move":"steal","by":"player","draws":[]}');
CREATE TABLE grants (
	room VARCHAR(9) NOT NULL, 
	holder VARCHAR(64) NOT NULL, 
	member INTEGER, 
	state VARCHAR(8) NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room, holder), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "grants" VALUES('469115147','a0099ca6f63c77263b76f27d856359d7',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('469115147','b88171b3e57b1421e60c7364c6a586e0',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('197289005','38f7bcdc9ca540bd89f82af44f0989d5',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('197289005','77e366463b6b39d29025ffe3a38e19dd',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('197289005','261e3ab6c440a9163236706d78fe5eff',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('197289005','9ff275d238f807bd2220d7093d4a85bf',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('197289005','cd3111d25d803979eed00ef504de5cb9',NULL,'ended','{"member":null,"state":"ended","claimed_at":0,"provisional_until":0,"was":null,"claim":{"number":1,"member":1,"at":1798557780391,"seniors":5,"agreed":[],"approved_by":null,"refused":true}}');
INSERT INTO "grants" VALUES('197289005','5c20fe807c73cd3eafeb07e67be4c9f6',3,'active','{"member":3,"state":"active","claimed_at":1798557780437,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('504666342','9565f00cd005d34b755f0d0226f7f9b9',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('504666342','050bd517842298869df7ecc3b1d3e4ea',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('551015994','be94ed2aeb95f8532252e7b53d94f194',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('551015994','4550e50e187740124a769b1b92ec0fe1',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('942299986','4f3d7a27ca906a18836644ff627966a4',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('942299986','1258f216ebc664b5292a8e5b7b52627d',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('654008358','8cd51d45c4fd60789984a25dc2de0c21',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('654008358','13023485266d047a74e7a6984f79b656',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('654008358','d33a6fdf93fed354632efd072286252d',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','1a0ffdf53ece6afb2835a24e73502057',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','05de38623247b16c3773e0937537ac8d',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','0b6a9956478671e3e37c104c9b28f257',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','03bdb2e90fb7db3e1cebe3a4be390489',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','dc58e801c9ead7fdfb9424685851acc6',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','f2a8450f66bdc8e9e384fe1ddd73f899',6,'active','{"member":6,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('348022532','bc97b522ca6f4aa1aef605dfa2057e81',7,'active','{"member":7,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('212511528','e5d98b3a7c5be8b748ed9987f7d37323',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('212511528','23df89462f5f4b5e9461520b0e0f7085',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('212511528','39090e7b866b5d24615e71397dbd1791',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('212511528','2b2ba41f45b5303be7add20917b47df7',4,'active','{"member":4,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('212511528','14e718212dd6aff239f847258871635b',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('969277714','1010499e5bdced26f33dbbab33728c1e',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('969277714','813549c16e51e447b0bb679591951f4f',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('969277714','0b9fcc602231013e0d7016ecf24c362d',3,'active','{"member":3,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('969277714','24e3d8ada2e7998d270102f8487283e5',5,'active','{"member":5,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('888538119','c9a65ca5e60dfccb0032db1cedf04579',1,'active','{"member":1,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
INSERT INTO "grants" VALUES('888538119','bdf771a4b44f836085a316fb53d3cbf3',2,'active','{"member":2,"state":"active","claimed_at":0,"provisional_until":0,"was":null,"claim":null}');
CREATE TABLE groups (
	room VARCHAR(9) NOT NULL, 
	version BIGINT NOT NULL, 
	data TEXT NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "groups" VALUES('469115147',5,'{"code":"469115147","created_at":1798557772504,"invitation":"f9817dde1f833a4c9b2ba6940030abcd","next_member":4,"host":1,"acting_host":null,"lineups":{"469115147":[1,2]},"queue":[3],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('197289005',18,'{"code":"197289005","created_at":1798557779203,"invitation":"1139e7e21aebfb2f54dc9c2084aa251d","next_member":5,"host":2,"acting_host":null,"lineups":{"197289005":[1,3,4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":true},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":3,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('504666342',5,'{"code":"504666342","created_at":1798557780619,"invitation":"ae59dac86760d98cf6609175c5886c5e","next_member":4,"host":1,"acting_host":null,"lineups":{"504666342":[1,3]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('551015994',2,'{"code":"551015994","created_at":1798557789951,"invitation":"dca58aee34f45919561678c5b3686d76","next_member":3,"host":1,"acting_host":null,"lineups":{"551015994":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('942299986',6,'{"code":"942299986","created_at":1798557790015,"invitation":"f6cb9d1692b852082e3bb9caa0741b56","next_member":5,"host":1,"acting_host":null,"lineups":{"942299986":[1,3,4]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('654008358',5,'{"code":"654008358","created_at":1798557790430,"invitation":"3e54ec08da331dfa965e02182be73369","next_member":4,"host":1,"acting_host":null,"lineups":{"654008358":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('348022532',15,'{"code":"348022532","created_at":1798557790526,"invitation":"fa4f35012416811b85009120bc510c25","next_member":8,"host":1,"acting_host":null,"lineups":{"348022532":[],"980487732":[1,2,3]},"queue":[4,6,5,7],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":"جمع پنجشنبه‌ها","call":"https://call.test/1","next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":{"number":13,"text":"Dinner!"},"night":null,"night_ended_at":1798557791562,"deals":[{"at":1798557790824,"tables":[[4,6,3,1],[2,5,7]]}],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('212511528',14,'{"code":"212511528","created_at":1798557791759,"invitation":"c7ce3a67b79b2565249c5cfc63a75185","next_member":6,"host":1,"acting_host":null,"lineups":{"212511528":[5],"547908828":[3,1],"810941528":[4,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":1900000000000,"first_set_for":null,"revision":0},"rsvps":{"1":"yes","2":"maybe","3":"no"},"next_claim":1,"announcement":null,"night":{"began_at":1798557791930,"rounds":[{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}}],"final":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"break_ms":3000,"since":1798557795334,"round":2,"running":["810941528"],"next_at":null,"is_held":false,"is_over":false,"entrants":[1,2,3,4],"scored":[{"round":{"night":1798557791930,"number":1,"is_final":false},"members":[2,4,3,1],"places":[2,2,1,2],"points":[33,33,100,33]},{"round":{"night":1798557791930,"number":2,"is_final":false},"members":[3,1],"places":[1,1],"points":[50,50]}],"guesses":{"5":[1,0]},"out":[4,5],"absent":[]},"night_ended_at":null,"deals":[{"at":1798557791930,"tables":[[2,4,3,1]]},{"at":1798557795155,"tables":[[3,1],[4,2]]}],"rewrites":0,"is_closed":false}');
INSERT INTO "groups" VALUES('969277714',13,'{"code":"969277714","created_at":1798557795461,"invitation":"585aabc9e2a003b71508a5a6858ac1d3","next_member":6,"host":1,"acting_host":null,"lineups":{"969277714":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":1,"is_closed":false}');
INSERT INTO "groups" VALUES('888538119',3,'{"code":"888538119","created_at":1798557796743,"invitation":"fb0bd3fd42a49aca3080488a4874a62b","next_member":3,"host":1,"acting_host":null,"lineups":{"888538119":[1,2]},"queue":[],"options":{"locked":false,"spectators":true,"winner_stays":false},"description":{"title":null,"call":null,"next_night":null,"first_set_for":null,"revision":0},"rsvps":{},"next_claim":1,"announcement":null,"night":null,"night_ended_at":null,"deals":[],"rewrites":0,"is_closed":true}');
CREATE TABLE invited (
	room VARCHAR(9) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	"key" VARCHAR(64) NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (room, device), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "invited" VALUES('969277714','59a2b4587ec4a30d347cd52a10adaf901d086cf56077e20e1ed80a1ce00ec113','585aabc9e2a003b71508a5a6858ac1d3',1798557796161);
CREATE TABLE links (
	hash VARCHAR(64) NOT NULL, 
	person VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	expires_at BIGINT, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE, 
	FOREIGN KEY(device) REFERENCES devices (hash) ON DELETE CASCADE
);
INSERT INTO "links" VALUES('0a52bb1d81e111994a7396c4751412216f435cfef1e75ddbbcd1f696199f1495','1010499e5bdced26f33dbbab33728c1e','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd',NULL);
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
INSERT INTO "matches" VALUES('469115147',1,'469115147','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":86400,"seed":"e052aeb493cce1d558d411ef04da9a6eeabc57edc74f82fe844c958cb51fff49","draws":[{"label":"doubled colours","items":["blue","yellow","red","green"]},{"label":"action cards","items":["blue","yellow","yellow","red","blue","green"]},{"label":"goal cards","items":["blue","red","yellow","green"]},{"label":"first player","items":["0","1"]}],"started_at":1798557772600,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798557778410,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[0,0],"resigned":1},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":0,"chances":0},{"kind":"caught","seat":0,"times":0,"chances":0},{"kind":"goal","seat":0,"times":0,"chances":0},{"kind":"bluffs","seat":1,"times":0,"chances":0},{"kind":"caught","seat":1,"times":0,"chances":0},{"kind":"goal","seat":1,"times":0,"chances":0}],"places":[1,2],"points":[100,0],"round":null}');
INSERT INTO "matches" VALUES('197289005',1,'197289005','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"single","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"c2a056712d7acb552337967444efbcb33b0c29716b19dfc20661e87f39c2339b","draws":[{"label":"mouse cards","items":["3","4","1","2"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["1","0","3","2"]}],"started_at":1798557779305,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":9,"bot":null,"brought_by":null}]',1798557779951,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,3,0,0],"resigned":null},"awards":[{"kind":"liar","seats":[2],"count":3},{"kind":"trusting","seats":[1,2],"count":3},{"kind":"detective","seats":[3],"count":3},{"kind":"unlucky","seats":[2,3],"count":4}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":2,"chances":3},{"kind":"lies","seat":1,"times":1,"chances":3},{"kind":"believed","seat":1,"times":2,"chances":7},{"kind":"believes","seat":1,"times":3,"chances":6},{"kind":"lies","seat":2,"times":3,"chances":3},{"kind":"believed","seat":2,"times":3,"chances":7},{"kind":"believes","seat":2,"times":3,"chances":5},{"kind":"lies","seat":3,"times":1,"chances":3},{"kind":"believed","seat":3,"times":4,"chances":6},{"kind":"believes","seat":3,"times":1,"chances":6}],"places":[4,1,3,2],"points":[0,100,33,67],"round":null}');
INSERT INTO "matches" VALUES('197289005',2,'197289005','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"},"turn_seconds":0,"seed":"c95371a9ca44ff45e435bcf1014a5fff1b58e722d95dd964e4d6260388eab2c5","draws":[{"label":"doubled colours","items":["blue","red","green","yellow"]},{"label":"action cards","items":["red","blue","yellow","green","red","blue"]},{"label":"goal cards","items":["green","red","blue","yellow"]},{"label":"first player","items":["1","0"]}],"started_at":1798557779985,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}]',1798557780254,'{"game":"lady-and-tiger","result":{"winners":[0],"scores":[1,-3],"resigned":null},"awards":[{"kind":"sly","seats":[0],"count":5},{"kind":"exposed","seats":[1],"count":4}],"habits":[{"kind":"bluffs","seat":0,"times":7,"chances":7},{"kind":"caught","seat":0,"times":2,"chances":7},{"kind":"goal","seat":0,"times":1,"chances":1},{"kind":"bluffs","seat":1,"times":6,"chances":7},{"kind":"caught","seat":1,"times":4,"chances":6},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,2],"points":[100,0],"round":null}');
INSERT INTO "matches" VALUES('197289005',3,'197289005','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"c9f7f50a66ac670b0c5a329f17c740fbeba70719fbf529a1679b87015c6f1e00","draws":[{"label":"mouse cards","items":["3","1","4","2"]},{"label":"deck","items":["cheese","cat","cheese","cat","cheese","cheese","cheese","cat","cat","cat","cat","cat","cheese","cheese"]},{"label":"first informer","items":["1","2","0","3"]}],"started_at":1798557780455,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":4,"name":"نیما","face":6,"bot":null,"brought_by":null},{"member":2,"name":"علی‌رضا","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('504666342',1,'504666342','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":3,"seed":"3d123d18b2d0ed3ab728006c6794602db64d5af5465bb7a96c48a3520d6c6bea","draws":[{"label":"doubled colours","items":["red","green","blue","yellow"]},{"label":"action cards","items":["red","red","green","blue","green","yellow"]},{"label":"goal cards","items":["green","red","blue","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798557780686,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('942299986',1,'942299986','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"},"turn_seconds":0,"seed":"47e4d5ffc21155411b28cee7e9ddaf7943bd3bd7adb93917767f2331f7f713f1","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cheese","cat","cat","cheese","cat","cheese","cheese","cheese","cheese","cat","cat","cheese","cat","cheese","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798557790082,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}]',1798557790380,'{"game":"cheese-thief","result":{"winners":[1],"scores":[0,10,10],"resigned":null},"awards":[{"kind":"unlucky","seats":[0],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,1,2],"points":[0,100,50],"round":null}');
INSERT INTO "matches" VALUES('654008358',1,'654008358','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"},"turn_seconds":0,"seed":"75124d5a58520de3e56235011fcd60bccc33807788f779563b74b5ab7c27dace","draws":[{"label":"mouse cards","items":["3","1","2"]},{"label":"deck","items":["cat","cheese","cat","cat","cat","cat","cheese","cheese","cheese","cheese","cat","cheese","cheese","cat","cat","cat","cheese","cat"]},{"label":"first informer","items":["0","2","1"]}],"started_at":1798557790499,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('259569932',1,'348022532','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"74dd2e578201e3c2cd2ea65458c70d3284e1dca03d2a0cb8cc9307679a0c08db","draws":[{"label":"mouse cards","items":["2","4","1","3"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["3","0","2","1"]}],"started_at":1798557790846,"restored":false,"round":null}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":6,"name":"Kian","face":11,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798557791388,'{"game":"cheese-thief","result":{"winners":[1],"scores":[1,1,1,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,2],"count":3}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,1,2,2],"points":[33,100,33,33],"round":null}');
INSERT INTO "matches" VALUES('320565832',1,'348022532','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"cdfc73f9028eaa895dc0737ac4b025418a79f3ca49fc7172c69146302be330e2","draws":[{"label":"mouse cards","items":["3","2","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["2","0","1"]}],"started_at":1798557790846,"restored":false,"round":null}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":5,"name":"Leila","face":10,"bot":null,"brought_by":null},{"member":7,"name":"Shirin","face":12,"bot":null,"brought_by":null}]',1798557791548,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0}],"places":[3,2,1],"points":[0,50,100],"round":null}');
INSERT INTO "matches" VALUES('980487732',1,'348022532','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"64a5048d092acef10ee93c9c591f9eed77ef7133e362776c10dd9fdd41318ac2","draws":[{"label":"mouse cards","items":["1","2","3"]},{"label":"deck","items":["cat","cat","cheese","cat","cat","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["0","1","2"]}],"started_at":1798557791597,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('564142328',1,'212511528','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":600,"seed":"b04556074b50b2d41b9e8df835927f3fd55945a7083db01afa5c332b591a3269","draws":[{"label":"mouse cards","items":["4","2","3","1"]},{"label":"deck","items":["cat","cat","cat","cat","cat","cat","cheese","cat","cat","cat","cat"]},{"label":"first informer","items":["0","1","3","2"]}],"started_at":1798557791930,"restored":false,"round":{"night":1798557791930,"number":1,"is_final":false}}','[{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null},{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798557792131,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,1,0],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0}],"places":[2,2,1,2],"points":[33,33,100,33],"round":{"night":1798557791930,"number":1,"is_final":false}}');
INSERT INTO "matches" VALUES('547908828',1,'212511528','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"b6fd241aa2c1ca1e1f47828d12a717d53142601cf8697c81fd03ccb701d3cdd3","draws":[{"label":"doubled colours","items":["green","red","blue","yellow"]},{"label":"action cards","items":["green","blue","red","yellow","green","red"]},{"label":"goal cards","items":["yellow","red","green","blue"]},{"label":"first player","items":["1","0"]}],"started_at":1798557795155,"restored":false,"round":{"night":1798557791930,"number":2,"is_final":false}}','[{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null}]',1798557795334,'{"game":"lady-and-tiger","result":{"winners":[0,1],"scores":[0,0],"resigned":null},"awards":[],"habits":[{"kind":"bluffs","seat":0,"times":1,"chances":1},{"kind":"caught","seat":0,"times":0,"chances":1},{"kind":"goal","seat":0,"times":0,"chances":1},{"kind":"bluffs","seat":1,"times":1,"chances":1},{"kind":"caught","seat":1,"times":0,"chances":1},{"kind":"goal","seat":1,"times":0,"chances":1}],"places":[1,1],"points":[50,50],"round":{"night":1798557791930,"number":2,"is_final":false}}');
INSERT INTO "matches" VALUES('810941528',1,'212511528','{"game":"lady-and-tiger","rules_version":1,"house_rules":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"},"turn_seconds":600,"seed":"91f1420b78195808678d06a2fa845e961cb98561ea3650b11c434fa788bde76c","draws":[{"label":"doubled colours","items":["green","blue","red","yellow"]},{"label":"action cards","items":["green","red","blue","yellow","blue","green"]},{"label":"goal cards","items":["red","green","blue","yellow"]},{"label":"first player","items":["0","1"]}],"started_at":1798557795155,"restored":false,"round":{"night":1798557791930,"number":2,"is_final":false}}','[{"member":4,"name":"Nima","face":9,"bot":null,"brought_by":null},{"member":2,"name":"Ali","face":2,"bot":null,"brought_by":null}]',NULL,NULL);
INSERT INTO "matches" VALUES('969277714',1,'969277714','{"game":"cheese-thief","rules_version":1,"house_rules":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"},"turn_seconds":0,"seed":"fb5f843ed324d39475ab9cd780a5e3b1fb804f48cb03627b2758710cb01e4e0a","draws":[{"label":"mouse cards","items":["1","5","4","2","3"]},{"label":"deck","items":["cat","cat","cat","cat","cheese","cat","cat","cat","cat","cat","cat"]},{"label":"first informer","items":["4","2","1","0","3"]}],"started_at":1798557795620,"restored":false,"round":null}','[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}]',1798557795972,'{"game":"cheese-thief","result":{"winners":[2],"scores":[0,0,2,0,1],"resigned":null},"awards":[{"kind":"unlucky","seats":[0,1,3],"count":2}],"habits":[{"kind":"lies","seat":0,"times":0,"chances":0},{"kind":"believed","seat":0,"times":0,"chances":0},{"kind":"believes","seat":0,"times":0,"chances":0},{"kind":"lies","seat":1,"times":0,"chances":0},{"kind":"believed","seat":1,"times":0,"chances":0},{"kind":"believes","seat":1,"times":0,"chances":0},{"kind":"lies","seat":2,"times":0,"chances":0},{"kind":"believed","seat":2,"times":0,"chances":0},{"kind":"believes","seat":2,"times":0,"chances":0},{"kind":"lies","seat":3,"times":0,"chances":0},{"kind":"believed","seat":3,"times":0,"chances":0},{"kind":"believes","seat":3,"times":0,"chances":0},{"kind":"lies","seat":4,"times":0,"chances":0},{"kind":"believed","seat":4,"times":0,"chances":0},{"kind":"believes","seat":4,"times":0,"chances":0}],"places":[3,4,1,5,2],"points":[50,25,100,0,75],"round":null}');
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
INSERT INTO "members" VALUES('469115147',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557798273,4,NULL);
INSERT INTO "members" VALUES('469115147',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557798277,4,NULL);
INSERT INTO "members" VALUES('469115147',3,'{"id":3,"name":"مامان‌بزرگ","face":8,"bot":null,"muted":false,"brought_by":2,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798557772575,4,NULL);
INSERT INTO "members" VALUES('197289005',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557798304,5,NULL);
INSERT INTO "members" VALUES('197289005',2,'{"id":2,"name":"علی‌رضا","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557798308,5,NULL);
INSERT INTO "members" VALUES('197289005',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798557798313,5,NULL);
INSERT INTO "members" VALUES('197289005',4,'{"id":4,"name":"نیما","face":6,"bot":null,"muted":true,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798557798317,5,NULL);
INSERT INTO "members" VALUES('504666342',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557789893,4,NULL);
INSERT INTO "members" VALUES('504666342',2,'{"id":2,"name":"Gone","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[2,3]]}',1798557780648,3,'removed');
INSERT INTO "members" VALUES('504666342',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798557780678,4,NULL);
INSERT INTO "members" VALUES('551015994',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557798368,3,NULL);
INSERT INTO "members" VALUES('551015994',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557789993,3,NULL);
INSERT INTO "members" VALUES('942299986',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557790079,5,NULL);
INSERT INTO "members" VALUES('942299986',2,'{"id":2,"name":"Watcher","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557790093,5,NULL);
INSERT INTO "members" VALUES('942299986',3,'{"id":3,"name":"Moosh","face":0,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798557790061,4,NULL);
INSERT INTO "members" VALUES('942299986',4,'{"id":4,"name":"Fandogh","face":1,"bot":"normal","muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[0,null]]}',1798557790072,5,NULL);
INSERT INTO "members" VALUES('654008358',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557790497,4,NULL);
INSERT INTO "members" VALUES('654008358',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557798429,4,NULL);
INSERT INTO "members" VALUES('654008358',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[3,5]]}',1798557790493,4,'left');
INSERT INTO "members" VALUES('348022532',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557790770,8,NULL);
INSERT INTO "members" VALUES('348022532',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557790783,8,NULL);
INSERT INTO "members" VALUES('348022532',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798557790791,8,NULL);
INSERT INTO "members" VALUES('348022532',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798557790796,8,NULL);
INSERT INTO "members" VALUES('348022532',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798557790802,8,NULL);
INSERT INTO "members" VALUES('348022532',6,'{"id":6,"name":"Kian","face":11,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[6,null]]}',1798557790815,8,NULL);
INSERT INTO "members" VALUES('348022532',7,'{"id":7,"name":"Shirin","face":12,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[7,null]]}',1798557790755,8,NULL);
INSERT INTO "members" VALUES('212511528',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557791868,6,NULL);
INSERT INTO "members" VALUES('212511528',2,'{"id":2,"name":"Ali","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557791894,6,NULL);
INSERT INTO "members" VALUES('212511528',3,'{"id":3,"name":"Maryam","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[3,null]]}',1798557791901,6,NULL);
INSERT INTO "members" VALUES('212511528',4,'{"id":4,"name":"Nima","face":9,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[4,null]]}',1798557791921,6,NULL);
INSERT INTO "members" VALUES('212511528',5,'{"id":5,"name":"Leila","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[5,null]]}',1798557791856,6,NULL);
INSERT INTO "members" VALUES('969277714',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557795616,6,NULL);
INSERT INTO "members" VALUES('969277714',2,'{"id":2,"name":"Nima","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557795655,6,NULL);
INSERT INTO "members" VALUES('969277714',3,'{"id":3,"name":"Removed","face":8,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"removed","same_as":null,"stays":[[3,7]]}',1798557795671,6,'removed');
INSERT INTO "members" VALUES('969277714',4,'{"id":4,"name":"","face":0,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"erased","same_as":null,"stays":[[0,null]]}',1798557795688,6,'erased');
INSERT INTO "members" VALUES('969277714',5,'{"id":5,"name":"Left","face":10,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":"left","same_as":null,"stays":[[5,9]]}',1798557795611,6,'left');
INSERT INTO "members" VALUES('888538119',1,'{"id":1,"name":"Sara","face":5,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[1,null]]}',1798557796756,2,NULL);
INSERT INTO "members" VALUES('888538119',2,'{"id":2,"name":"علی","face":2,"bot":null,"muted":false,"brought_by":null,"link":null,"gone":null,"same_as":null,"stays":[[2,null]]}',1798557796773,3,NULL);
CREATE TABLE notes (
	name VARCHAR(96) NOT NULL, 
	at BIGINT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "notes" VALUES('probe',1798557789791,'ed01b9939ca7544d6d669414eeba9e883cc98c6ff97ce82e7e88e0138c94cdcf44a0aa60859bb0f11644af3bd38ca3916fe476e8771e056a35b2850584bdea2b973d60c3822e4625d0b5c823f07fa6e7ec38e8829463fe19700f159434972b9876df5a3d4ef9077d8fb880d7a10bdb8256360536c133b938290cd74a352abea6040acd155b75159ae6c8a9c7aab0a8ffb59af5348ec0a44ad0f07ed1bf3f6adcaff8c0708b6324fd2ae15a2a7117d328c0de318ea55eeca760f8a589641dd17cfcaa8402291d30f07e37d5c1e3729bb3780552b8a17ad52a52e342717aeae5f1d760046e54a8dbef5f6b0bf6987222169c0d7863d9ebbe2d8f8efd385707ed9a9d19c9fb7a6324b580be4e5f824e516430c69c01e37d45a26602b0cfb602cef3f6b48f11ccf9722787dc750064f9c34e1190678473c9a3d7ea9f4f6715e01035eee083427eff517fff8fa775d0fecd649cfa97b3857589f1bde43997280d8ca4e1b29d49096820925f72cae07c8d085000dfe7c0a8e16ae205cd35ac270ae7306710b89944aa84bc14d41c7980b4a13e60d37996c69a5f318709a4f03b9a2a0bb846f49dc644da7cf38c735a56f6345328c33145662c91ddfd81d893725194765a1bcf3034d738c0e03d0feb7ea0411cf07f54d0135c4444951ef445ef18363ccd93a8ec9fb887b783e14bece4d84008c99ff25af142d0dbbc168a7f2b8f35d3e813d7e88024e277635ce08cb6e1b430c284aa2fdbec04298278e7adbf97da3d90bf21ee1678b03d48995f54a005a118e00d7148749541220df94351bd4d40dd0bfb79f963a31d64104f43915fc8e36331661ab5153874e364dd13299121db7b66ab1fc9036c7f4a0ca191c355c9f68bc60df9ebfd5af13403109c39acaa584ef83a8e3cc0f9d5cc234ccdcaad6860b7c7b1582ab600c383ed55c163cee6523f43530747401d93cea08efe5cfaae499ef0fa7d5af2a919c93ba995a23c14cb5d5d5d1c4c445380d56ad22782b42bf8b98f0eb0388bf6d4adb0bd42a6e5110d82ab99f12add18228cf406a2b91536cc1416cdab4dafacfd9ad115e687560bc0d0c47a260a8d41e471ca3bb89f13a41d97644b658b4fd0354772431272ab2b1a76ccccd82ebf767b34c0d360ffb205da4a3df072c714ac4940aebe110167602fbf00bf4b28cb54dabd718d238b69a337484abe3901bbb839153700e764f1f4286fee18a3a914ffe09c76c70aa2db6ce025d6cc943f7eb33db2dab418b811b1cab5c9384169284b5fb648ebe09111d71605c39ddb488fced32082a70804c2a7bb6ada9464de922db90ba5173f87e9dad28c1cdcf7695144bac27522cb3d77965b8c9baea7e5212fca6f9e2f305897785d9ba05a267ed2f9f401c826e40f4f8d78bb9c81289881b232f9b0cec85dc9f8af22e8703691e783f4d542656e6e90c0814b37ba64abc47fc26f8c857c40c93c044f3dbfa648e1c96651c442cf7ac5a4744a30da770b0e1d470cd6efa0057289bf1d7a83805b566ea69e5c1693ac226061e2b57dbcf5910d82743c88745cfabe639edfd5ac0f555b2e2a7b271ebdbbffa769cd0a0846631590c5b4c73ad553a49f7b98823dc6fb7a6b13ae286f32a4c3c5f8b3a717a8447bed3b434b8db41bcb2a2964b1f7cc8274ee023765083847922e0810e2275a4d054a64a8a87135aa98a70270cb5040163d3c84131a4ea61095752ca6435e60dc9e1636acd31cf454ba58f7532dfd1427820ccaf36e83d0ff3ecc44e1cfdc5a83d8449797b088966c99d2d1292ac28c69e4401eb8329b3b596777bbf89e95697c2bce794da3b2c9950e29a21dd10bfc6f51b2f11b9de1ecd47ef4ff1952df4590e87123b3e9249ea5f0fde3f10fd0767bbee25a3bd86979c548b4f9477f2cd3629f2367a2b1c9204cb38a64472df6ed2348eb3cf25f933e76285506c6a6a591d40de92512f110e55d42a2d4fdb35a20366ba0ce12f146e0eb0d11a375bfa81d5afacf88fe8ebea2304437d287801ce99e2ed88bfab91aa25cb3445a65f9085a98a5d8fac18a056931d1e8e339a8dc6766bb792000ef4447bbfd10e2c052708c2ce93bffc327d561b9653907ea9cf7cdd8a2c3b87ea32d3096cc9ecab64f38553b47c1a9b94e85ea30ad6c6ba0e33f6907fffb66e7b1cb3d1bb5f1d40d03811dc4541a84eadd929b4acbbd757af7b57e166ac36f95241bb2918e7f4ab72530d5841664c3c7c9458741ce777be72d7c919e1d544ea0a23c16eff69c60b13f7b6630596566791fd7fa61f0d652dd22d1b4996f1e0a5f6abb26e0f2d45ca5283d5f18a91d56e8d450d0c72fd14bd8da3693db3ce049155e9e7c3bbc050950af0a086164605a3af80c27ee4278559d8d32eb7bcdce2d95d6c41b4f4b1313984a57b52d8dc53d85f9d6db6f39396691cf31c7e0115e452b4a05f8299338dd83b6c2864f60d2be9224a2aefe4e4198cb19b3774105b1df333c882038dc3b99f73635708fab4783b45c6f74d420bfbec74fccc2e08f983fe05dad8f57767ba681f52474d417d98df8a2ce41e265e7a0c03052baa6598ecfa4433eb161321b4f5c41d94435cddeb5b586f4e4b59c1cdc10800618ffab69f8f875e364bca07316c244f9fae8c4bc2dd821f7fafb105382a0204fee9af3f4b5020ea285d01c095c5ce46c2a62eac3374ef3f4ecaa5171f7ffd8a15a05b64db21074105d8a3028f80d20246f4f3fb3aaccc660f4c51e755070c4128da2946eee3bec9b549fd162a6cde14fbfcd4aab9c50fe6f5e7a1b7cefbcb47e50aed5b1588131c4dec23122a98d97627cfc86b1bef70b68e6c8c53aa77a216955129f484a3167b43348eefcc50807e91763aad3dca734766c8c8de912993f3021cb448b6828d407b771a04a1eb58aaa4dfdf6e22773cafb743ac2b12b94e39e4134001ea28d4a157c91efc1f472ddd1ba207af2c522ddaf35081d3a02709591cdc1217592a33580c9244f378dd6a4c0f3b01538fbcc7b5aa31a75c0da70c0ccc9df6fb6310040dab71dc1724ff528ce5ff2640ff1690987acb8b743bda967bddd74c211cfff872d3bf4bfcc48b9d3c465168e7e27fbda6c319a004d1700aa8fb0e6e69be506b403478a657db71028c2b7f52383bab20a057ae56ebd5c06713fe1d88750d2c63d1b19155a5e98747b31a6f48a29bc7e5a5970f95eb5c8304cb8ec94b7a49a5653735933ed1e7f383ea3e4b1390ea3fc953209fa49f0689227d5df70cbfad956db6f808a4defd9c3da1f67fb7372e44365d5cc44c3ee5e5c563fbd6c945d5bd7b5ab626acddc653eb218f1d8f62207f15ec7d8bfcc75a924871df97752201da0da2f50ef048bb10e708289db614591f9b63087c7599a9877a769858b1a9046fe87b7451e8ba0c294c00b7bae1d651d6f75dfa2d00cbc4b0738b84866729ee3ee30d3beca89708d89d71c4918711e54ffaef6e1b809c720ae037ec8e79376b63f073aaf64b61fd919a3a45eda22e00850acf3a22831afcdb2c7910d33650d1c034725a900b32a75ea1626fdd655247f25714ce2157c557b2b3d5184dbfcb4cd39bd21053ef10452139b3736114ba8b500e8dbb4a5d88c4850990e62fd1975c7c1bdf6fdbcbd0cd7193851c943ae0089cb0689fbc634a374ed6f3c335c40b6937cd3e0fc87f2347a751bcfce115980e5888fea64543aa7399d07da5affa958a626e849a5e4b2d6d0bea4e9e3a4176dc1bf038828bfe1d99e8aefd2bd4d218408ba3ab1ede6f4727c1f5e0a6df972077f44f52c00b7ea4ca590c6a909a85a8369cf53b5d4366d0999397c53a898bbc12c7a55227aa850f3661a1058691a0dcb6d11bb3a8b374c65e24160e99b84c271a56811b3639fa36f4915b6c2cbb9750fe0e63e5a3e60417c58d2c775773222d36882a6f8cba144c3dcbe7cbb89952b003df9c364ae97c9ee605f29b3cc389d7d89c4978cb06a167995ac615fc604eb9f217bf709640b5e77b13667c0f30487fee1d82f6252e971eb757b95999249778f55cb8df1d9d48f586b7ffc46b648431c5962f550e8ddd71e739ad5ea7dc3e50c00842035dcd22a26f4b9abc5fe939e3fe0508c64a830dc411cf98d1078be710e4d09a061c93ab47ce9a6b9df6f159651b7d15d512400794b1dca2effb89abbd0b4f31f8c0be37779f1ba90fc6e28d0536b72f7aa7bebdfac8a2924ee260606211e3676afed1c0472c0a2279983384fe698532d3bfc8768332f4c217655b17691b3277166221c4167cd8f4d1507a5a596d38cd689e7a644592ce76164027e305024acc7c91954572e5d035bf1b89482e6a573667c02f47f23426b59abab11f4eaa7f44027539ca6365e5c947dcc7143e3f2d7d4761b65c93e099e5a5a6b2e66218efe4bb73282a1c3a13f706eb83cf80c855a56887a53064f6f2e26de2eacdfe505ae5719fd30021afd9a2b68ed0c894e7f5b08f84a3218152ba74ce4556c98644231be486717d8792dd1d93c676d4d27e29665098c60815e754c0588842e58014e2ae879bd0f3243269b0c10cb53ff30d194dbee3e631dbc9cd0e5879a615ce873bd7839ff262d20b91dd2ccf0b807c202102c13bfaa147e8c7baaa86c81c4c5c2fd3a412f88925ca1d6df0255d11ef3d5f1a4b4d6b8f161aa1e3ed4f64c695bb0db2486b269756a4c7f6555e28e0f1621cea87221084690fd74fdfe87204663f00f091f7ef3138b82097991605747eb738a55dfc249aa942fbff0a85bc3dc4f74a2de905cf4570e7a3f46ef5808a677325c43b39434b5349ac462b4674ca6f73ad9efb6f6a9b12f1ec9198923cd4fb572c4a2fca241e2f2dd3cdf2e2c9f78fbedb5981c839e90088daf708522cf4dad33fdd95067d14023146793a99026fd017427deedb56864988175f4b43d4c19b23a3f96ffa14d6a8878fff352e4b79691cdfec45b888b9c1ce61b0159272ca0556c724946426430632c69bdefebe3665b33a091b9c567722e348b2acaf3a3ac684f84693d93089678e8fd17b2c626546956f79c8ec66fb23c2086f854c4b14f2beb62158e53fada84fe4c43db79f3c2f608579eb96af4dacf83ba89c760ff5e11b2e39a6576f961cac264f7db0f271911773879d6a751160ffa93c9d1ef2fab4deb8f6e12dba0f4bd7077325fe149ab2d152cfb7ba51d0af61faa9e29c4de27850f0ed3d5ffcffab676d73a022201056be4ba0e4e0b2582da61ee788f94c8a999cc199de6c53a5c68263794a521d5c8a27881e34b6b0c8f09d4b001fa199290bd5c236aeef3ca7fab1553969a29ba6dba3a8f4000b433722208841f75acc14f17c4bb0f790653977d2cff71f661aeaa9aaf863d1df401dafe63775c852f33e89ee0b875dd5dbddb4da63807ba2102a6ce937af99213e0a2043bc978998b07f4db9e10c61eac8ecc35cbce184d6f1a79133daf3f2d56a7df2ad7c78dcbde3e9777dedabb8f3c8ace44da1ec6c02c765fdbf98ee737d2fb54708e3ce79ab1522965967ff18c5e77728640934b8a0760ac72244fc2e21bdc72b3f0bea39e5a6b14b18ef670b6377a1b213e9e18896670a12d296bab5cbae1d073d18f3f4973f8eba44d311b0541e17228902df3dd24edf6f18cde1878bd559685e389b570c38c4aa77740f2580322a7e250656f18da4a1c34570bd987c9972a9a46242d559c8b394ef70446e8389c9434fa79b7c2f346a505aabf15eab41965fe8650df5d61b727f10d34601b88381b349762df45a3b0f4b93440756c24453eeeb6ec96dfd659c8a1b4a59bc7451b1d441901dbc97e6634eab16f116b3cf0836809ac4f0e1ef60f36f318f19a260d8abadd262dc5a50fc6d62d4735e01c0bae43b3e42278258bde279c5908463d6901ce5ae493e35a57c5c15d4cba5857e8d227fe08c5bb6831b62122965f9949193b383f22590a09dc2fbbd65c9ec8b155204de994e6903e074451998ade228bb98eaff1d2d3d93cd1c1f62389b01c4afdad76311243cbb5b09576079f132ef4b209944b4fab830d933a367ccaa5ac234cea8bf1ce9daff30666eb895e35a37e033ef8ba5faaaad98516084f57e23540a6fbee0676635d29b3cd641aa80e2ef62c02589a111fc2770e6020aa7e3b1d8c3a58c5c2b33ec1712d728be96e19e45c6ff340a45a71f45875bf70c639377d242934680cfca8533647a41dfb2b026613cd385ef4fbc5c88b7742597b7b7ca6be8dca631165e27876b96f7ab5e3fcf1b0d7bcaedd47d007f8c59a49ae10d22363c7ca194f5f51a9db44ed6c88f973bda4b3fa729181594cd813d205d451fa06f90be14aa33eff19e1f38c15ada0b3c5fd9cb86178adfcc1c084aedbf75ca8fa11116fb7c0631df6b85c67c1b346c156dcedbf27745ea9d933f3649e797575e63c473a132320960e713d890a5ea18bc761522bcdfddcb72244dc8b4648bc7c08b0c47348b8be18689ab39888ba73f2c48d9e70762c84537dd8ae8cf9ee668ab83aae6f17a3c5e899603eb81e80e956b24cb5dbaf34df933e4a19650b68c435dd854e1d6911a5ad649233c789ffb6053d16f68d402a3550c13d4d18aa9d1a3526b4b42e39f481ccf02aae6f0472596d3d1bb3996be3ea7892955e3c36ff62bc46fc29e4281c2419955fc8bb95f899784d8a25c222d2c194eaf08606236ce209660c6c9bc7e71bb5016e327ee9c2ad45a51146bbb33f7ca7b1cd60edd491a796e2a17deb317b069f0587ad4faad48675dda4b8a27795e094c7fa7b00383961b699d058bf93d0e60fe3a7a1208884b67db6c259aa1727d1fdace7376b0a55ff759725b1c8f4f4ab229cbe11bbb86183ada7f0ac5020788cdffd4527f99d7c402424c7db70adec9c622c4e7add353db9512b1469e76e0ffac445e89cd693d17a4905432b5ca03fbd99132bde5b9fa6f2e6781926e8c9e5a4fe93606ef1c30af253f8860d0c2ddae0f8b868f2c3b585f77b23faef818befd3a109c7e3c14597c50f39821aac6531e7439fe2fe263d181d4e7558a032bc74f34985d9b5fae4f6f9d9173a4a63d8655202517090e631cb93087a98a370d6988040ffd9c960ab449ce053c6e9845015c911050a570f09c7af9f822cc53c8bc91d49bca69b201cfc47c46de949ba7b2de4f301cec7dfd228529b18dc2dd6af8f794040229a80c663a965902abc32bb089ae31c4b7dda8828e034b98c9533bad77789a0e2564062b1e408ffa0ca1d55ab6fdaf79af1bd7e3a3dd4ba2b01f9c45c05b497400e5527dcfa553eb7453e6273ade3903558bef6f9f5161610d8bc8ba1743c984da0b1307ec09483e96b2ae284f315bc3bf2fb3a4bc16e1888d37698cf6355117a0ac6b4cba9a004c2c261b50f7edfefd585042c247ebd02a8f8f86fda9b616517c3db5e20cad17a1ad91a07aff66afe09601f39c7ef22369ddcbd68a24134d0d88ae782fff40575593d8da6f87bef62268f3588792bd13f94d965490fa38312c93257b46898392c28b5c76d25c4385d926faaf34069aae86e7fde3f1803cd7249afffd73c148e732930ef8201e6aee3fd627468b01258eb505b72f5978e942424a548515979cb2abef880f726dcebf53725febb17c6ffb2db73cdf40cd3f3535e4bba27971a6c718c70f147c7dd3cf45b9cdcb4462f8fb21cfc74d34325a23e75f6ff1079dd8b33440d93420fd3712ebde1383dd129d6ff8a81a56d6622a5efa7f586f653433b6422462130f38a0a9607bd6381990932e75de02c729efe095c2767edc80d4bfd81f75e126f01a3e99371fa3fce0834e92b1873f23ea96f7d11d8dcf91b7987c995175deedd228155609493c06646373dce9f529c50b6f0abae5724d5d5a294afaafb49d2943401a2d79b9de7c333b93cf9ce896eb1046f85c656f8da2a3a0396aa0563ca7b17637cec429be5e1f74dae8f407cc6200b45d4d0669f7af41f7582a2478951a2d0133c89d5fe601d1b1be610da857b9bd72bcafe94d9d5de132d536c79b32c0ad280ff627fdbcf2df36243050caecbc3fe296cda3c279de8741a85d468b92852b99719f44d2d3184c511aef4df72eaa97ae6a79366a0654d0fd9b1681551e47c7d34735aba9bc2eb764f09417e12bf003c02bab4e62543a33eb93c9f9c06a6a72630564017e2e770a3a53b4a77fab058c80e7907ae45f59071b86d2280b20729097a448c6802ce3da9238e1af86b55cff6ea5773b7c2536b8a4c6d3c83f2ca6ed90358c045c9d716b91f1ba491e6214bfd7ede7bc26c22234a9c90cd29fb82a733fd531ae5e468eede4abc603f49ad75f65547867f4e89a3b10cc5d94e27ab0f29f0a03aa8ab6e1888ab0854e836c6a0b0cfc6e7816a5b4b0daddaa2df46fc85984cc96382ee675894e5f0847415190c75faab7e4682122c45e8304023c7b5d581b6d61912b98f129a7a6581a4cdbf963b4c9fb2a39979ecb59f2316086f4322d2931e895f1630a49e4b3352af508157882d4e484f2f0d0a598690f6fbd9a2f7e379f2117c376c4daa5620c9399d90e7f5aacf7e28f7c06a06cf9461c713b242862ae7aa679426cf6ee20055e7977bd60bddc199e7bd202f66bdaecbf2fc1038e8cf352fac1ebf8bd87fdf76a96836d8080b5e7c04a1150d4c37893fc3c4e460b0ff9acd51f995bb9ebab4351d672ee2f89d2b45015281f9446ad1fc07c8358e97be52b67ff052f66987712b2855b48658558848d497ccc058469b0892906b2f52a323c0366fe8163a6ef4f0ba88324b2ca8db1708349bc3566a64d54b6d068e87c1a316eeda1788c47794bf9f7a627852926c208f8e74179a0b3b1282a84067c7e638e501d747cf837c5f43fff62253456e8204cf1c0df2099033e828d52b819e4b3145930c9a584cf2983f3d56613777bf64b9d524554b773a8769479efa0f5a07341df0ba095f20cae3435490bff2b7dc1b39addca14a2f96e44c37ead42a2f68cd2eb6c051b61dd034649032d3a8e891eb990add872fd5b1c7ca36f766888e90f38deb98413150dcb2ef0460a482946c2a0e7053407bba4734490f8faa48cc398c2fef315ad3e8477db00bc354df005e62addc076046cbcb16144c155e4ac9b9e15bc24250cd488a247c1dfa0ac9b8b52ecc0159f5e74ee8489e94243492eea758c2552011df8bdb4d9f557b5c1ade094250fe42d7ce25313adff61cee1684026d433e69593e694916ebea0934292a8229d9496c5f3591735a8c8904ee7581e35b61a270390858656267386f7cc8ee79fe87925829c380fb41fb11a30fe7429a4a8a4d8b53f7fdfd212f83ef1f967ea52e0387eaf4b0872f45e7cce2667b077400ed8de7417dcc5725b9ff8abffdbb8b1d43b06a3b131f401b442fdf871f09438073dee93a240de13c6c5159d1cd10917b9c4a101ede9eb6e7643329066d905b74f42fd1e78970e718c4a9a5714909b3f82adf66323820910a4a1ed050a891de9726f9912f16d33db246bc5c9fc67d05cb7bb484783205838b0bb7a1c5aaed272c7fc3d2de3eeda24b3fc31208d5744fa330624a49daf5796775a5f6ae6fc80a152fe0f57869359f3db04f37b80d6a9ceb8a23035d6548e62f982ac99817805150b532b978fbebf925eb17b0ebc4a90a39cf6e7a64c29335cabc4a744c9198cc54723d3b36eee3b1c73a2cb22cb5c871495d1b58941fee7746aa6bf94c694ce022246f9a4cc79b6b74865d510d3a7af556bc8b8cf032790665d5c79367ae07db2bf52aee83c0131671d69615f4895cc1d46dc2490daa2077f90872a4c6c068fce2ee7ca707c7d36f81d1b7b4f638cde5bedeef93f8c091c2dbbe4319aa18a2ee67a0007b5bd02f58cfd89ae3a5e1ada3843c94220811be35936c7f207e74cd13135235abd7cff075fb79951596410c34c7f5a9e9cfc7831a8adb15a7d09d68820fb73610ff2e787608993457e8802c6ea38b58542b805d152ecf6dbe0d3dee4f17b6c152cfbaf9c625a6b0571fa739a83cb2be906948b744b6a0e833fe05769c09afb77fdd601401749f4c1b4c235b7a73b2d24c4f40347e04886b9168d9d5b97aae60a5b17ead8962b7d72a9e1c922f36a7632ed0548b19d1a98713befb724d4c316dd6e2b6c0c6b031257b29d0fb92581a3a5e87fd59ba39c2daa74bdffed974a7cd25deeac7f0cba66ae03d92ec34669cd850be555bce34cefc2a550abe969741c9f220cf0b0448c6753cc8d21e1d396bf5ecd631db3f8bc3f90bb758d6b965222c07e608e8dad104bbf3e623c42162130ee16280bb91ce7bb0f41275e5592c442792edc90cef768c577d7354378672063ed9bf3536e311b8831ac2a66bbbbb106f36e1dd8321669f0db777026c1f6926dd4418c548835afa80edddbf77ed5da84a3002e2e52a6eb708a993b6b342bd64c2abd62630f5127b3a9681a0c00e7e18c42408fbcd7718035d3342470195bedc10698bb12d37341045ec279cb795d96f7d591af7a8108eaff1faf65400f47321044133d98144f1363997f8d7616badbbecde3d3fd45eaedf85b35f1adaf2654ec2ac9c4161119abab3f05e07d924d88080d8308262ed36f5caf8462e137606a12f3d3eee2e13221bcf6ab168f272888520fbc417d02f833dabecc7622740210d6b2ece2507f583f3fa23af634daa5ff1ff87c92ccb5d839e107c546945bff31721b7832ed4ded26f5b1eb209bef63e64dc63e0b9bf3e5105baf0592514ab8e906ecc04ec772926f6142f72bfdb9d190e838d6e93c3069815afcb8c0c05ec73ac22225b10091089d83fb859d4b26be7190a12b62dd0ff837b9e030a862b20d98a0239d019fe54a3d54927495baa552cb2078dab6e353fb70317a2ded5b123df508daff1f900dda5bd15d447962c92b7b9be2973f3e6e0d1d87f54e355e69d83a5b2c31756866be7f47f2480d25df7b4c221939c593ea337e0a5fbc0d34395acbf85e3039e6191a4abdc7ee26c3fa1bcc37fea6f7eb154f0af53956d71d22f3cc11fec1c12f74589b6b5344d19190ad64cb64d1e764b22030c540d0871cc948642f808b067cfd3f8e37a41a841f6621037a667ecd2ab06fdcab87dc0debf5b7cfcef44da72d34b0c4c9e5fc68dfb2bc1d50527b83afe64eb75712ff6c191175e14dd32c9315cf414d5833dac7fb4c6114af96bbcfed0e40d67fa9c1cb5e9c724da2ae9f9dd12801447675908549297c6cc4060c68f6681690c6b2d86d3ad56734c8d01d35ab36f09ec15149a039431417062b1a619e6f79d41cbcbd5c3ac56f703ebb55531a43708905733e0e486227253170cb3ce873710713f0f1a3174c12fb28e9ad5ac8a32b0468cb0f824e5f0b5204dce5420edf63a3d9ba1e8124a8cdad5678b281e346e3be025d2c080aefaef7bbbab6b86d5cf3e5a105ad4573d6da1bf6163d4c855cc2d489b1bea16f8a94f25c6144fe1a74966689b8529587addb16c452dc0f50b77ea47b60226d06b8461888d85261dd30c97b914005ab5e9f0ff19affb975a4078b76628a466a7b73ba6ecd7c107c4790c1547e963b7f73a88265d3f5f6502aa388f68cb78eadf18871db28fca1d2a14f5bf88179db9f69c0153ca03d19f2a86b2f106e5dffe7e18293d7a79366fdcd31bb699b5dfc7ea02962c50db917dea819b11dc91e1411b749ba60e781d4b756aff33795875c0e0c0fa47cfcdfe13171c9f134309d5d0a69612243c2b2167a8bee6a2e04c648fc97e24654fd99879557373a9f90cb55270abd0946a5c93d52913b25aa22df1098a4c0336e06525ab74f4f9385d8cc7960a6816c937c08eee08461ca8c6c6ed64d09553b16e80d7f123ac9a0d6cdcde23e5f9f051dc92bdde03d63a2d65f9e6a364ea0e9fdb9d25d14adb3e273d818e4779a6d1bbf223b8e12ba6e18beb38887b55e8735e84b9967de18142d5606f4076ac24af6f5ee820e064f8f289ec709d53bbd6e6cf4ba39ef65ebe10e766ca1cf230299d3e9f277540b18dc5c490e5dec48aeebe168df2c14b50c381a0d55956e8a4efa45dca25712a8952c3e190f7e70140273e016e5a3ca94b3771e47954797ba13a0fca467639d39261ca7c86797d56f1dccadaf87422fdc4a4d3828dbf17f96acd3146f647b7017f480dbb2a6aff92d1d0e281583cc1afff5f9a79f160ded01893d63add3ec02ab1a297d1418eef7d58ba28918cad8ccf583ed69baf703d70a4ff383e2d783456f996d06a78176633328922626bb94137d3f150d6fcbf4e0210796fa3239f640e4bfa467914bf1340b6eaf2c71ebbb709e70da83fd915e6e5af5d5b46b9190403f5a462ca5f83ca33327ecd5271c41901e8e599806a240e996733bedefa8db1ed69e7e3d75f141901e59e1acddd4563dc70155fc0ed0cdfc2108694c51222646e32a46738a132961b0e77d023596bacc679e7019c200cdc0a5c238e35593810025f46189f710f7b4732df89958a8e9d52d54fb6f5a811ccd0d69f0943e3e93e2bf117ff6ec9e60a535188db2b726a8696917df81e5f6e9f6794b619619c5c128b17f3a2adca9e32df1bc9a24412688f187e60695b69a5a477e0da622e9f700dbc46fef2d8ac09ba6bb5b9cc4e1e7f73e1071195824f700188e55612ff7e413eb3002d6928dcde28307f3c8ebd3ffd2675b20ac84985a485643c2ea298893edd0086bea1f00c99b8bca2d15ad2bf5e65631614bbb48ca7dd7cb8dff563b42af7a39c93cca05f659cbcb91e37d3d07b1cf13f778cb6eb30e9ca8e4538fb8ec4e457058f586fa42a0c64090a929ab4868806193c1e098f97699589bced86aa180e3e22fa9250e22cd74894d950b0914d8ad1517b080560c0c86e8003fdec0f6845dace2d88ec7a5149244e8d48489a9ccdbc46f6442d63fe2bd5e25dfc6b4c5c1b8b6037a17e8660364b056666e43ee0be2fc4a7bf328856ba6ab53221e2534b35217b78c1b8bc4bdf69f3d4a1368b963640582e29ce8319d4b76f8d4345a1613f0a80a27f9312e70cdf51d1d446d68ecd49faa37d9952c8d397b4018aaddadf40da681ad076120b0475ff377f84ce997e883299bc92936cb5925ff0b7384641584bca17fdcf25e4a922cbefbb9ae0f594fadb23393f981df99addd5ea5807ffd59a8ac6253ccb31db0d59cea0d5d4143e64d830f12517449d91814c7dde6b2bf8022c1c4ae9edda5011a905981988e2a86e448919234af50b9e881dddd519a0fd508f9ce489349c8990f4b610b454f61e85ed8aefab3a88679907db13527b180120f11e18d9659002f72103fb5979f8e526850b40db3714730a3b75e406493cebc5ea459b3440040fa5f45086b0c710e9d29aeea468c54bb199b20076ac93d4eaab5c9011243f4b970a39ce81a4dd8f78d6ea54172406bbfc51f9f30bd99be1e9d13c019a878075609d3e281d02c2d97954cd8327a2b7b0cfa461882783c15d55468ad5640899a7e539a0baa66eeb0f47a4bedac6dfbcac82e2d4fddbf63d3f6b0e431806f41dc4d08d87dedb0496cdf781267eeea3cd8f884c7aa0a16dc2c0838e803e80dc896ff2b4307d15fe1ac8cd7b31c1af201cf6cec387c52d34a53c8a9768da7a157ca18e30ff362c6915d566948306d5ee6497d8f577927b283af47526124331ffbceb594bf2cf751eb493ec57a650ea7ce44b6bfcf2a768cd882b91bc4b1276c44f678e0cac6b915cad87b876ad5366384c728f363fe2bf8926379f1bbe21e722ceb24e80781e242bdc40d369e08f64d098fcbc638e4beec7aba32f41da5af8782fb1eb529ff67f3d68ff0281ce0c96e3732acb72b817926867a82bfab38c86c6179440ced71750bff748ac46de53959a0db508dff52cb340358909e6ccb1c7d1956d9979a105e7a872b45d734e0c39480799c0420ea1404e692f238804b72450cc6c52838021b3481f41f9daf89de60a4c190589656d38b4c01a75e8daeb3a4cd13690137aca3d278e36af8def3f8377328e77463fda075c4ccf80bf66b1a1533109207cc839f7141d798b1f39700aa02382a2574cd311f9253ded6812d26a72beadae694de7df6c5ce72c3a70c32aef6b4562c00fde55cea7053993fa555e8cb322b50ebfc1c594e2684c2584a74ecdb1705eaddb57b013a16283820af2ea445c5f3de915730296b53de06a061d381501b8cb69307e90eb53a578e84b86c13ff66c191acfd6ee0a2c6b56d75ad68a13df285cac5fa5487e7ee0e69f723002e4d4761e0da03fe159377ae505b5eeca6216de0644216ad557c1294490eb0756eec6afa786847b4c2e905accf3baed534eb5eda3f6a80a00f554474b51b91c929fa3a36824c5dbbf500f8af51090e846455d49083b78817a3b28c609ed7566a87e8ac658bdfbed2abba90af8e82f7a30caae2b247cef64bf057396955ae73d404c74a3fadf3b1b9361f7cf6023d1750d0c150339735628ca20489b6988ab64c6e2b614cea8649dae010f2fe38a07f16d09a62725579a9a5bac8254bf4844377663f66006b852560ac4b3187405921e55e2fca1a9e3ba05a1d74cbd7a985baba65d4238c2c320dd28877fe6307f06e8a61bb495031f12af43ba0ac6cafe0c9749d7a069b964da643c2333a54a94d18128c74192e975c36aae21c7b2d9d67477a0cec502080328834071ec557a771c12d81b364502bcf5d2d5527626c2e45ce8fa58156fd5422b803a41e93f56c3bbf79d13b37a55968c84dab523585d0f14b9aea7d9047ce0db9775c55ed9e16526ba23aeedd72ced4b09bed4120de94c8b78e247b89f262cf70381bf42772bec2374e369279a0b073617c730a26a77c7c913e39fa933d081efef6ca6e3bfd6133b702c3e963a37de20a5d910fb7718b28ed7aae38f07654978561ea22606b45af2e9c25e338ab1041b2ec71abc48d0406b453d11b99c34fa91772329362205d2e2d4e29f0142fa64f2cc6857e9e0fa1be41797044952c08553c9048904ab33eb0fd91517e2f7765b886cdd5cea7b8584d01e56fcfa14acf15796dad9344758dfc0d12e792cb1a02d42b50fd18ab29a3a996eb6fa77708ff262d075ebde19cd51b685392914124c018fd124ac563540a04d9b61bef66749593f4ed329e8d758662e20c805e5e7e809af9c68c10c50fc10d9f7a5ce3697f023742b90976d3ab6a07b0880f331047ca16b46e48644276cb3cd8ae8221c1d0020ea1608c71c2ef3ba9dc6b44a0ee54ce5a537cb26e38b563e1385b6cf61a62213cfe1cb7f2170dcea8db8cdd1d35421ceaf46f084c27d4b0ac1741ed34ca0a2e417f7af965f9b89581707d5c869c24d38840af3f82a203ac509ca6c1634a391bab54de4e9f6d413b64ed2744b7a36c322c57f269b31d7490b01a2d60527ba2bc2cfd4a0ee8bd544fb9ed5635980c69cf034c0b28c771fd71f038c51331ff5e2dd6d20496283e256b780a7722c8e0632589d7529f123f86b379844eac362b08aae966320881ed990ab129b9119535d8134bcfe6346b248774463329f047c0e8a235df52091b7faf871ea8587cf1ea3481b73fdfa895af744d9934ac8cb4999d73fc1179c3aa14b38ba6a452056cc8992129eeb92248d9266b5fad80e24e293ffc96b1c25610ef7b665558695beef11f3d7cdff183614f1df43e4f0162748fec893ca59344cbf34a05a6849b6994de6e4f6e0dbe38e9f68dcc1367d3638675dead5ad46a7b408f852151e168753aaf189780269ab037bac4989e8e3ca9364edb89fae65a7dbccdbe93d83e85a8dee371786e8988296abee5f588c3db2206cb1260f28de09443b4d242d1a495febe8861cce692145db69259db444dc287264f981ee9a356c6465e799c066cd38560f3413dfab7e92ce828ee4026ba336ceb4ddcedae45ec0a0a69c7c6e100e6e3026c8ab464a7b40c2977949a32e3dcd0c5c90e37b5ceecd565dba5956d49578c6f6f2a0f95878e66318f9f9259359bfc2ddf19ec6134a8cb026c2f2c21dc24c0f15d7f2d9e796ac9ba14bafe0e731e4e0bca16b2577b4677b24908fcc4e7c4f6a344cbfeddaaaf05c795ea1e1157b94b3c69a069d6a61d8cedba57feea583111fd7c5bac9c559b59de5f462dc4d9386d9ff5f2636b0fb7f7ce9cb407d19331f67594eb39323a0ee6bae125d523cfd38f89b5ee20700261f290e06c304e200ac54091626e38291cc0afa8776670985b352ec005ef6bcc32feb2643bff4d964f6718a2c90164ff9bc111780b348ba47215906000dd556f1051af5e330efbcdc7d9b402aaf8fc9896031df88fad9b18d74b57027efea56e7fd5b68842008f6d01d8426a9e029682b352cbae37607b87c6ab0c3d640af6b8aea5f3ef59708b6bec95eb67aa15eeaab2099e970b8a5565d037e37f37557ead90c86de35a3160dbf240eaeea4c2d7e1d9383166656d3fb46079fc63c0b27d676db4a21389ff2b5090b64e91d51dfcc9eed5922a9b8db2e56a89838bdd6e4f4e56f0cfb49a432019041d08af153424f2386294c1dd2c2430e2b71a1fbc12ce5db57934cca151cd22c476273d5838f33e5620d3214307ea39ba56a099c86a1cd4cce70b7c38a007b211afc3289d98257c2f1e6a1fbf94b43b632d1a718b65c6497de1a7a6dd12b6d41fc15097536b7215dd05b55e88b0d7ad044e1ca9729d4ae100e0d225d56c909cd5c6d29b6d60d3fe8260c4b90070f951308e44653666e8145aebd211f36574402c79e071d5b7c02a3506d44f0e38683d9430d9669ea20e083194656c766e27976660f66b7f6ffa7143a60f245029f67cd3919036c10d6d5841e2bc0de85a7ea77bb38b8bc7182359eea7705c7427e43a5359e26b62d31a96853d0d6bc6868f45e6e9b33038554f93769b48b47588e63d3a9bc4002f656332184097e9d146ea0f3cd8a166a5534fb6ff9ce5e4b072f58becba70eb832cef755479dc1701f5c1838df42faf39b6770ea3effd7e83d526dffb6ca7ff7c9535d14338247e02fbdd1bd8ce5e298769f58c412c65229b71304ac844df2068f775560a9748d8771d059a80e757baab1330ff71c51d205baa708c3d0210b077c34e045de64101814dcfa61d64708d10f513ac0438c10fcc6b72b38b8bc735dbbda0f408ecf3e16cae53bb5d8fdfb696a0baefa493f978e6265142c0b1d92c2bcd00b5f0401968f783de43b71384abadc9028ac97be9f6f9ea5e9a7de70f6b9d187b003ccdb646e6040139dc366b418c127ffd899f92818ae2eb6bed3c6f892c0210797a2cefea0184b241f017bd7e2007d00a986c1c12814239f4d7d584db36e6551991cf66f6b3e116a09b287306362371f68a38d08ebde3b99005315479f51d4b8d024ff949b2f93e357412e2a4eba7543a02ff5e28cd0eefe1754ea96baa71d1d062a6a70a9314be367dfb86d6a032bff6b50b29f2043e6bc1f238bc6e42fa20c1fd9089102d19d4678193a4a4a26d07bd7780d00f123428b036c9adfa2d2d14283d986227896cd3ad693426776b9cb992397e3b7a0b7f107271320ac5ed474b4080f2fdd9905f4218564d775f7dbba5db04f6cb498a8a0b776f579113e6acafe6355f9511fbacb75d542c9af17a01af6d266163d42df4f94667ca70b4317c51002637729a01e3f9070ed9c8f43845b345ccdef739f12e68b5140e9502d3806de0c239b761e6b78503bfe8df31b995225cf5beab809a0aa23ec0d8bb8f424e6705e357f6b6dc52d825134c161e990139d6b5fa9554f32b91b63d871cf3a05b7f1ecd7570d026a15d7c0d6eff3f0dc43f27c7c3beac76e3679d7c3013111b653167c94ad844f2db85c7e40001f41844a0de1cf07b81fd1f7e113c5c466b22796e8e4b030cf16aaf4301f28feda83bc7ccaa77c50f8630609499a4b53fbcf18c3b21875e416ec9d9c42378e71e3bf404e009246721fb5640a966d9761eb66b2df89e5ccd1391c9d8aca18dee3874ddd6784642d2efb7d8f0e18696e48f802b0ced6f6859a1d5b2c8c845d5da7c2ba09799f1a662c72ea2444a6a541d2837176eb036675ddf944fee97a98ebae91ebae6ffc51a43743eaa4fa23846b2845bc6815b0253d8ca6380cc0618b644641112ee8c3507740e75c83a47f6a6af183b622705ab79ae9cef942d147586c45faf2e0e80932d0a2ccfa291eadd4a57704e4aad2016281a26e762233ec2d3a9b38de025de306fa6c5806e84d48ab641740d69764034aa4776f181d15e119216dffdc26520621de89b562da60a9cbae7dbf03432e10794e70fdc61eedf7fb3a354aa2f82dda27e70218cd322130038af64a1fd2d02b28edf2f790c6649fa328e82a984f155772bd71765b563fedd35e178c221d364dfefd59b1fdb8b58a9c218d7c306fb67eed0c0e72f63eaba5d047bdd29ba77465864890a7f9aefeaeb62c008a2a1fac2849bdb0bee738987f2645d1f2a70bef026beba1960ae375ce4048371e829ee0bdba60bfbab8eb295b15e04340bd1c9d4b15e2cfd84ce775e782ac9058dc9e4896afa7c26bd14b981af265125d665b38daa85f340e7f3f63c6ab108018c7f0af23938388036aedab3120a54c6b26040e8f523ae240e5b9ff3d147a69470d6e0074357574535456638384c4e76c9f5a6cdaf2cafc5e82d5db40485bfca54c865033f7de14bfaf9a19d186b2db6bc9852dbbfa4655e10358aac96a505951c63e23470e2b8d6d5efd245f30dee3d017fd8e326906691b8231207499d58d0271a8d745e7baa7a637a6f8c6532adec1c590400fd8002d9a869f0e05c70a9d3e4edf45ed23570bb06ac9e6ed6e354940acfd9d5b3ba868c5cd478e661c36e951363f7b7e862a8b73055d5b55e593e73617b6c7a5f9f451747f3483462500aa47cd6c8e7294a1ef104127f529f14b17936b7cfa83a3f8c396b672b4cd7d79f94ebffeba1f91fa431026e1f1cef29176b7e506ac0301bcb50c434dcca29c645d428b2e395c67b1ee171b2357e0cae09ee011b70816baacf7eb36c673a377d2fc8deaf81a8667a0d2101b768fda73ee700711afdddf7e6b5b8fd6796cea787409c959eeaeb31bfb098a4f5b329fb154e6efd20e4f3596bf75f410f28a936227733305ce80a7529157f52f5d235a48b1bde2abff2642a696ab38b6fb6c71b496abf2161c57f54c293a267e8e44c8fc0b75eb92e0f6568f1c0fa8b8da1f8acb6e9b80154de8c01e73f4c8fef42af4bf0999b179d72fb70c1ebcdfb90a6469c31217f5073d59f9640378b7e9ceb4b305c9676b7d7f790f629cf00e74df66c28ce79640b21393402a5a423b707046db01c8136f909ccaa503ca1f5c18e6526ef51dc9518df8c825f9f589cd856cfe8f89122c8868f9502f4bfe4228d9ce391607143161fbd1847db7d0c69944b3fc2f68646cad31b9bc2fcd8c528ab0794654142f5fadcb9426bedd9f5609b4490c2eb62f54312b88f45b23c9baa631e695b10e377a155f2787c29fa91c54a056c15c22ce003571291537526f822da6c48f1934ed077ea3f08d59a7262f04cd138ac55881344b78809333ed364cfad47d7c7806475b678f54d3ff4843224e5c180e3bb103a0102e3f24378e40a31cc0e1379388215198075b52c461db623f2a35e1a4452dba011b26c19c1654076cdbc1bbdc5527658210e7346a35dce2b9035a5c11b0dc40d40a3a5533a4e3e867109c4a6f8ed7a1f63b64898ad219ca565c2f9f367ebff30a5cea98da9be82a7f900c3c43300b5719ef17ba37cb434616927646e2f4a74bb602054537b4b2c93b9ece02eea0d8d9ebd32147512dd2c058def06c1e9d8f42e8cb31715d52a00e16f4fc0a0df2450d254b0ddcd901578b322aa6f202d558ad27d628ab7e6e787387efbb6bcf01aeaeaa888edaf4b4fe7a2ab2c048d6e32afbaeee3be2794ef2f36ca00c085bf27357544730945035e571cdd5bd84e194af4ad39b2620674d3c64fc0e03435cdc38ecdcf4a01cda10bff6e9615fc1128c7697300d5a4bfebe68846705ce09773cf7f22878983c9a523aa0f50add86baed2c2b2b4aa7902e794f5f3a0e958b8f0ddbf6a32e935921906955380cfc907de9916294c7128922abad43661d9be6d66e4b17064e3c427abd4d5cfceb196840d561f0321864efbcaf37416d0069f2c389904b7950e829f174d74c8b4f4faa78de8fcd941ee25b780b3f12a17ca55629e038e027c879ee472913f430f10c36b397b6132199aaf34a156cfd80e1527aa36c83aa34984e39c6df1bf9d7db39843c29d096f4883eef7332cf91eaced419ad6e33194c4978d814a98ccc654d281b5302e04c301c7595ff4452b69776ade9ad458e8773a5f26fe680574c6bffa7ad546d4f148857219c305cb3b06b15175b776fba1a65fc255ccf18aa28b08d1aead7b64518aaab51a0774b77c699619381bc7f85b2dc719e60fdbb6fc588ad35ffc36dfe90c8e031b250be7bfc96ba160046a4a3944323e02c8244d2e2fc566101e1edcd7ef68f941549724a8ce5fa183aac574686154dfbbfd42910cbf282acc3466f0e51465c2b586bb77d48b6df76b3b6ada29de1f48f54e516baa4052132005b0770c26905e34a458bbe63a276c37caf2d3d1e21f070847d6515fc7a8db964cb40112bacf4dff7c246b6a4eb5c75bae9b12b662c1e797dc9daf857af751211716df1d07f22920dc9dec77bb8d9e10cfbd42f56ddcbeeb9ea5a9d3eb9441c31da1e41c4aa388bc9012f86e7fe10de78987ce2c6b1defb15e8eaf86722bbb49ff77b64e18cb8833a7750cc0854336aec28d61bd48fa2a6dd8c6235648a4f6ea3dd5bf1e088c55714cf09ba3b298c55bb9d4d740fb6cd58e0742217b884d7cf05e9c017b395a8f0a9f6a9585a68d9683263c44a4f04e4c79328ae70370b7e92d042b96f5836b07aaeffe2779b4d0785937ccd406c43b75edafae567501a969d1124c5da2a3289db48865af5bbf80b2e0f026819526633e69267295855c91187a4a20424bef7aef2875729fb474bf564875631476d6716321b8d290f9ba871994a0f9f29295f31b5734ff00c333fe5d25c0a30a75f609c03f06ac6a3f8f5566a5c690e5824962863a128058551fd3304d9d6af740f1eb42519bf02a8f39077d890e041121156412f6e01e619e3f0b3ff8790f2cfce2fb70c9fc72aaf78fd1241a764dfeee3a01f3ecce19efc80cf920f4534f6176ad9997a9f5b2857193d757351cdd8d716d00ada8227ae38f62ac706ccea23737fd6c6367d13248576b86e79da66bada49db869614e5cfd09eb9156e051482191c146f3c63b5a51a08a49d51afe1fa814e3f267e898305413173324715ecb325ed0a9631c0a8663898737bdd4729bd8cacb9ba75c85d3c491fb87105b202d675c27839efc5ca9906197c7a5ff268e3adc6c2d6ea9eb7b263fafc1acbd9eafcd25413423b7c45d23fe54737efd7b81c02d3b0b56d78d3c9c752d3630dd6a3694a3916b1d9dd865f493fa370343ca42c99dfbb40eec9ebc774903383208055af5e66024b1d1f6c6625194afc84034ba44803df6ea93d85d628222b03a4dbf24e6593939e6b66d1a8c90059e8a0fb19e710cbe36ab950247eab1c5b4a495409cafe6a28c50abd0a3d31893448e37d2e24417f47cf8d79a2d201eadac972ba2813146d7e5c24e81de4f7e10c9b14d531ff7be0d847af244252cc1c4dfe12ab10fcb0630b554e647aaa7e81174a6c5e0b769e2bc99a6310d806167aa5f47202fa470707c3a3d1bf2a16ec984ec53778a88a66ad01feda4bd4827c58837adcd15fd0ddb49b9963ae869dc86a10e4ddd1c5e80ffb8a520472129c0340f2f655d618062cda6f9955dc64394f98eca9dd97bcba35518e02c4bda524c8180e0abf5c5102192602108179fd491448aa293a2e1bc98194f101ea6970dd5938a7b5cfe1981db312b44681cddf9b454315f10acfbddc00ee0e3a3ac335364ebbe6aeceeb12b9c470dec0d396e6cea50ad65b0364f3e8a27449485132f1362332de6b775276c2e4662f604f8d7689b3780b6f1e5e1d92692724789c9d2cb812eefa70ed67db88fc840617b4a45e091819f516eb34dd9990e9c52b8781bdd0aea00a5819e589515664c754a73ef79ed3d78f563ae72031a49948f4ccbe30b68ad9e2d75f8a2399cf02cf7b912d1795301fbf3461a45c6a42c875baf016b3ee8f39be9018d8ff54851e8e34d687ec85bc5cd7cabfc3dc02ccad8fd720ecf2312a948eca051f99305ece91613e5831ce97d32fbf8099c18997f2f4938af09af4d6b324065c6afd49f1eb0a02227278b273954bb10dd93c9a7596afe0600137c58a786d5c2abaa796d2298fd152648d86d55e2f8e3f50b45a949a11802016b469fc223b4372bc42595a5210c488d24bdaf96064adf55b192b9def6201b95bca766411069cf12b01babeeb38d654c58af1afdf5d8f7a2b9811574277ba66f86c37411c8e4621c11bfe7d5a83936c30720f7eb3a9b7909aec1b6bef794a07544e28b585eb8c1ec601a34767421dd0b5794c19b8f771034a46c8183fe9213b4bc26b98070d0be5126f6e03531ec35fc6bfb3d37ee1e80c883c94f46a8aca41b34b38e196cdb68f67336c3a38b7d666bf44365bf6d9862583bb5f6c5ccf5153f3d72dc2121e634fc2b1e219e585baa8b320884937e3a24101751e22d3c4429334b76c101fb14eae4c358b093442ceb6daf71947622a37607de3764c79255836e844a54b8e57890af9ca4991e6b510840f5223ec8b8cb5667cdd522ecfbb36b783edd9e03419aaade184d0586880cc1e0fe223646ab11abb648fcf2cd883156f3ef86eb55ee5c16071ca34db2d4063a1ebc8fdfc9619ced832f8779c232169248ef92a06ba1c034b6cbc26ac3651e3dc5b71812ee68ce2fc46221781d6424137bd8ff6fe7ee98b879a717cb2655f7f9fbcfc492e3dc03cdeef8dc7a675dd6455f2b94b7ae1be70d00347a248e1b93f73a2b3bd3eb584336723a5769025e6a242a0ec59ad5410180b7b79f2978d66f0ce3cd11ca4f8a0e3236a99a7153ce8777fc5a645a7223f2c3b44c1caac6140d6d4948a62ad08f32639d159fecaa680c982acf8192813ce1c01cdef98fdb8ce6b68a5f8a4f5c820533bb8385383fa1c1cc56055cc322d649d12d2775183a87fc545fde1a61ed358e6121bf2a65ad19386f183df86c55fe78be4862bc51bbfd7908be3ea4d2581858c0d238e49182ab2fd911a27b2384f33c011c9cb32d99fe85511eaa32a38fb47ced760496cdfb2c0c70d701abf613ecc9e78f5e6834edc12832070eae66ca509f7392ad1b8f7f0a1b678b9940e2115c848924a35dd2f402dbcf94fd915');
CREATE TABLE outages (
	room VARCHAR(9) NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (room, ended_at)
);
INSERT INTO "outages" VALUES('',1798557778287,1798557772217);
INSERT INTO "outages" VALUES('',1798557789720,1798557783688);
CREATE TABLE people (
	id VARCHAR(64) NOT NULL, 
	offered_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('a0099ca6f63c77263b76f27d856359d7',NULL);
INSERT INTO "people" VALUES('b88171b3e57b1421e60c7364c6a586e0',NULL);
INSERT INTO "people" VALUES('38f7bcdc9ca540bd89f82af44f0989d5',NULL);
INSERT INTO "people" VALUES('77e366463b6b39d29025ffe3a38e19dd',NULL);
INSERT INTO "people" VALUES('261e3ab6c440a9163236706d78fe5eff',NULL);
INSERT INTO "people" VALUES('9ff275d238f807bd2220d7093d4a85bf',NULL);
INSERT INTO "people" VALUES('cd3111d25d803979eed00ef504de5cb9',NULL);
INSERT INTO "people" VALUES('5c20fe807c73cd3eafeb07e67be4c9f6',NULL);
INSERT INTO "people" VALUES('9565f00cd005d34b755f0d0226f7f9b9',NULL);
INSERT INTO "people" VALUES('050bd517842298869df7ecc3b1d3e4ea',NULL);
INSERT INTO "people" VALUES('be94ed2aeb95f8532252e7b53d94f194',NULL);
INSERT INTO "people" VALUES('4550e50e187740124a769b1b92ec0fe1',NULL);
INSERT INTO "people" VALUES('4f3d7a27ca906a18836644ff627966a4',NULL);
INSERT INTO "people" VALUES('1258f216ebc664b5292a8e5b7b52627d',NULL);
INSERT INTO "people" VALUES('8cd51d45c4fd60789984a25dc2de0c21',NULL);
INSERT INTO "people" VALUES('13023485266d047a74e7a6984f79b656',NULL);
INSERT INTO "people" VALUES('d33a6fdf93fed354632efd072286252d',NULL);
INSERT INTO "people" VALUES('1a0ffdf53ece6afb2835a24e73502057',NULL);
INSERT INTO "people" VALUES('05de38623247b16c3773e0937537ac8d',NULL);
INSERT INTO "people" VALUES('0b6a9956478671e3e37c104c9b28f257',NULL);
INSERT INTO "people" VALUES('03bdb2e90fb7db3e1cebe3a4be390489',NULL);
INSERT INTO "people" VALUES('dc58e801c9ead7fdfb9424685851acc6',NULL);
INSERT INTO "people" VALUES('f2a8450f66bdc8e9e384fe1ddd73f899',NULL);
INSERT INTO "people" VALUES('bc97b522ca6f4aa1aef605dfa2057e81',NULL);
INSERT INTO "people" VALUES('e5d98b3a7c5be8b748ed9987f7d37323',NULL);
INSERT INTO "people" VALUES('23df89462f5f4b5e9461520b0e0f7085',NULL);
INSERT INTO "people" VALUES('39090e7b866b5d24615e71397dbd1791',NULL);
INSERT INTO "people" VALUES('2b2ba41f45b5303be7add20917b47df7',NULL);
INSERT INTO "people" VALUES('14e718212dd6aff239f847258871635b',NULL);
INSERT INTO "people" VALUES('1010499e5bdced26f33dbbab33728c1e',1798557796722);
INSERT INTO "people" VALUES('813549c16e51e447b0bb679591951f4f',NULL);
INSERT INTO "people" VALUES('0b9fcc602231013e0d7016ecf24c362d',NULL);
INSERT INTO "people" VALUES('c8de9cc55bdebb455da1c1248bc79135',NULL);
INSERT INTO "people" VALUES('24e3d8ada2e7998d270102f8487283e5',NULL);
INSERT INTO "people" VALUES('c9a65ca5e60dfccb0032db1cedf04579',NULL);
INSERT INTO "people" VALUES('bdf771a4b44f836085a316fb53d3cbf3',NULL);
CREATE TABLE presence (
	room VARCHAR(9) NOT NULL, 
	viewer VARCHAR(64) NOT NULL, 
	process VARCHAR(32) NOT NULL, 
	looks_at VARCHAR(9) NOT NULL, 
	left_at BIGINT, 
	PRIMARY KEY (room, viewer, process, looks_at), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('469115147','d66d37aa086fd04d41c4bd1b4c08f64c4102df7dbe1fd30299bc12f4c4d497ed','763f255627003997','',1798557778408);
INSERT INTO "presence" VALUES('469115147','8f42286cbc37a37460c05a78e878978e8a371f2d591d74319516562ba2cba96a','763f255627003997','',1798557779181);
INSERT INTO "presence" VALUES('197289005','f2a12ecc2d8c3e798e71842ed8807e538ad1ecbc6f83446deb772958ab063710','763f255627003997','',1798557779223);
INSERT INTO "presence" VALUES('197289005','2d9b1b0cd221bff6253b5165c4c6e44ea8d6744fd0bdbae6f5765d2aed7ae67d','763f255627003997','',1798557779246);
INSERT INTO "presence" VALUES('197289005','bd0fef411e8407d683f97b5ae08bf119ef078548d847279ee42e39e2b3f43167','763f255627003997','',1798557779269);
INSERT INTO "presence" VALUES('197289005','9f8cb1cb546031691625250430c6bd183a59d7d8d8b967132fbff61c8dd5e822','763f255627003997','',1798557779288);
INSERT INTO "presence" VALUES('197289005','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d','763f255627003997','',1798557780446);
INSERT INTO "presence" VALUES('197289005','0557e07507744cd7fc6fbdcd004227cd9df836ce8697af86e20369d845ba291e','763f255627003997','',1798557780449);
INSERT INTO "presence" VALUES('504666342','ea90f43feb69b9b06e565c225f4b2228ca19d8a1004b3dd11466bae98f746628','763f255627003997','',1798557780631);
INSERT INTO "presence" VALUES('504666342','c9361dc21c8047f1ddf3f41305d81b01f6a6b4db342d7b1706d321ca34c6f47b','763f255627003997','',1798557780648);
INSERT INTO "presence" VALUES('504666342','ea90f43feb69b9b06e565c225f4b2228ca19d8a1004b3dd11466bae98f746628','45ccf63635de4b2e','',1798557798351);
INSERT INTO "presence" VALUES('551015994','1720766ca0f7c836be9f8d0a70faa85335dce951435127f94e3f230f02c1cfa7','45ccf63635de4b2e','',1798557798368);
INSERT INTO "presence" VALUES('551015994','898d2cee4a128a2f6ed38fc0c8d0a1dc49158bd3ecf21913f58bbe20d3122f02','45ccf63635de4b2e','',1798557798374);
INSERT INTO "presence" VALUES('942299986','bb92c3d24b32379d74e5ff478cd8275aa5e6bf37cf659f814ffe3f6b0732b23a','45ccf63635de4b2e','',1798557798394);
INSERT INTO "presence" VALUES('942299986','0e5d3028b1f9da43249d6df10c9bfb1e297f4db48c90613dff9c224b2742f2ba','45ccf63635de4b2e','',1798557798400);
INSERT INTO "presence" VALUES('654008358','7adc09cf455f90af87ff9ac1bb03b8db5a62de4ff3ed6fde208403977dfae111','45ccf63635de4b2e','',1798557798424);
INSERT INTO "presence" VALUES('654008358','922d522f753a9be2ce2d82936e99c902cf57d35a722513011660e0fc1edce169','45ccf63635de4b2e','',1798557798429);
INSERT INTO "presence" VALUES('654008358','d246642efd1ea63c0daddd7ddcde27e1c928f2646f4bac7900723a0635b159c7','45ccf63635de4b2e','',1798557790493);
INSERT INTO "presence" VALUES('348022532','0ee49938b457ec92c359e19544f3e355986ba49df1e34645488e70734fa8e08d','45ccf63635de4b2e','',1798557798446);
INSERT INTO "presence" VALUES('348022532','da0459d3b406e1ef2b05210ee948875a12daef7ee3242ae018e207bdd5e761b4','45ccf63635de4b2e','',1798557798450);
INSERT INTO "presence" VALUES('348022532','631756a491c10a2296350081ddb3925cf6a8c9d0162d1eee12df2417d0d338e7','45ccf63635de4b2e','',1798557790598);
INSERT INTO "presence" VALUES('348022532','8bda559933d68039c35d5d9e975b5c20dbab2ba0bda981636ca66a1129b3294c','45ccf63635de4b2e','',1798557798454);
INSERT INTO "presence" VALUES('348022532','a6e7116d6c8e658520fb73ad9b760b3fc37aa4de4eb807ebf7b0d6245eb9dd63','45ccf63635de4b2e','',1798557790632);
INSERT INTO "presence" VALUES('348022532','7accc7193d515dddb3be1e4402cec937c44814767fad929aeaeb3f2fafb08a79','45ccf63635de4b2e','',1798557798459);
INSERT INTO "presence" VALUES('348022532','7fd37e9ee2ad03d2d2a3e42259975896ce8716d8053f2da6398243df49dc88b7','45ccf63635de4b2e','',1798557790665);
INSERT INTO "presence" VALUES('348022532','cdfbff22707c8adb6f556cfadb9b2860383e45c1c50f26a87ff9dc31976bba1a','45ccf63635de4b2e','',1798557798464);
INSERT INTO "presence" VALUES('348022532','4378c2ff6a77127075f4abd019d5df6b110ea9f1d52e6d4092b7f032b8a12493','45ccf63635de4b2e','',1798557790693);
INSERT INTO "presence" VALUES('348022532','061a4d295551623e5ce8465a791ebcfa578f3f3dfbfef6ca2611f38cc29a8ae0','45ccf63635de4b2e','',1798557798469);
INSERT INTO "presence" VALUES('348022532','c744129b8936361c4ed0dd2c9e8d4447b836be8416b2ca711e41b6f49d1c3a17','45ccf63635de4b2e','',1798557790731);
INSERT INTO "presence" VALUES('348022532','c536f3a7c2d4dbbdaf47d78724bf25b578e46e306b37f55a573b331742190840','45ccf63635de4b2e','',1798557798473);
INSERT INTO "presence" VALUES('348022532','7ee29d7c84427af18bac5d9055867859808f3a125bd2f234508d5ccbfb830736','45ccf63635de4b2e','',1798557790763);
INSERT INTO "presence" VALUES('212511528','9185d54f740566ded9bb304c4a3f931c4019aa2f4f1a5c56685a1028bad7e1df','45ccf63635de4b2e','',1798557795189);
INSERT INTO "presence" VALUES('212511528','b4237ed35e50873943e3d8cebfa25a9916f40cb867cdde6c1c0d9e283c776fc0','45ccf63635de4b2e','',1798557795227);
INSERT INTO "presence" VALUES('212511528','3e51a72ce0c93992a78064ea62bcde7c138a21d3571c57ce182303be911e5b88','45ccf63635de4b2e','',1798557791792);
INSERT INTO "presence" VALUES('212511528','09064a07fc32866c179895d12d5e0d8d005606cb31ac61f871c3f2ad2755f718','45ccf63635de4b2e','',1798557795238);
INSERT INTO "presence" VALUES('212511528','1de488cadd33eb438ac513286022ae8aa435b73d9a00d34fd67322368201526f','45ccf63635de4b2e','',1798557791816);
INSERT INTO "presence" VALUES('212511528','3a73a815fa6b8439c207848a65627b2c43c5655c0553e4ceb15181a9308ed2b4','45ccf63635de4b2e','',1798557795259);
INSERT INTO "presence" VALUES('212511528','e650a66e991ca1e737cf0a4f572072bd637218f97616e41c769d4d0a692b21fa','45ccf63635de4b2e','',1798557791838);
INSERT INTO "presence" VALUES('212511528','0c97e559f4dcb49fd2dcc0c93c405741365f6477f73335817c18a8e312ade836','45ccf63635de4b2e','',1798557795268);
INSERT INTO "presence" VALUES('212511528','00f294303c5b7db6a7416639bf30520eaf5a57de899a83093ac4f5e6e187c608','45ccf63635de4b2e','',1798557791862);
INSERT INTO "presence" VALUES('969277714','0242bc510b0ffacd4a7dbb3a46fa2b4c740fd677ecd1315fff759ba62835d0cd','45ccf63635de4b2e','',1798557795484);
INSERT INTO "presence" VALUES('969277714','5fe5fa42ba096847f1e54106436259a70e64f09eeb8d8018beae5967f4466d53','45ccf63635de4b2e','',1798557795522);
INSERT INTO "presence" VALUES('969277714','e4fc96faffb4560f22df0af4d13b8849f63bcea74f0ed1a1337c78633be32b2c','45ccf63635de4b2e','',1798557795553);
INSERT INTO "presence" VALUES('969277714','964a3d9c2776620deebaaf1311361dfa07adc44e695cedfb029c9d7173de47ef','45ccf63635de4b2e','',1798557795577);
INSERT INTO "presence" VALUES('969277714','bf94e7f8fab0d4dce5005300c3a197848ce44942314a5e4a57f98cebf9229213','45ccf63635de4b2e','',1798557795611);
INSERT INTO "presence" VALUES('888538119','691cd38d77ed59f214f7f613cfc5975b4302f50c29aa03004303f5cc6ca51a43','45ccf63635de4b2e','',1798557796756);
INSERT INTO "presence" VALUES('888538119','2af6dd929ef0086aab4bf067a5a0cc3fc4d331f98120c9eb045ddab894e02dfc','45ccf63635de4b2e','',1798557796773);
INSERT INTO "presence" VALUES('469115147','8f42286cbc37a37460c05a78e878978e8a371f2d591d74319516562ba2cba96a','45ccf63635de4b2e','',1798557798273);
INSERT INTO "presence" VALUES('469115147','d66d37aa086fd04d41c4bd1b4c08f64c4102df7dbe1fd30299bc12f4c4d497ed','45ccf63635de4b2e','',1798557798277);
INSERT INTO "presence" VALUES('197289005','f2a12ecc2d8c3e798e71842ed8807e538ad1ecbc6f83446deb772958ab063710','45ccf63635de4b2e','',1798557798304);
INSERT INTO "presence" VALUES('197289005','2d9b1b0cd221bff6253b5165c4c6e44ea8d6744fd0bdbae6f5765d2aed7ae67d','45ccf63635de4b2e','',1798557798308);
INSERT INTO "presence" VALUES('197289005','0557e07507744cd7fc6fbdcd004227cd9df836ce8697af86e20369d845ba291e','45ccf63635de4b2e','',1798557798313);
INSERT INTO "presence" VALUES('197289005','9f8cb1cb546031691625250430c6bd183a59d7d8d8b967132fbff61c8dd5e822','45ccf63635de4b2e','',1798557798317);
CREATE TABLE processes (
	id VARCHAR(32) NOT NULL, 
	seen_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "processes" VALUES('f8cd5de7b77d7e0c',1798557772218);
INSERT INTO "processes" VALUES('763f255627003997',1798557780732);
INSERT INTO "processes" VALUES('45ccf63635de4b2e',1798557798495);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1798557798222);
CREATE TABLE push_key (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "push_key" VALUES(1,'-----BEGIN PRIVATE KEY-----
MIGHAgEAMBMGByqGSM49AgEGCCqGSM49AwEHBG0wawIBAQQgbtj9ikV+DVdrg+Et
dKgrLZfBRucYkUH9+FRxW36odM+hRANCAAShFwbyIvHpYgkwwqeJ8KR3NcHRPAfY
1Yg6Nxl5hz1DsiKRm0Cg/cpyi5VKEmf8HLPtzSYUA10nCJcqNwt0Jx15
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
INSERT INTO "pushes" VALUES('469115147',1,'http://127.0.0.1:34563/phone/0','end',1,NULL,1);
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
INSERT INTO "rooms" VALUES('469115147',7,2,1798557772506,1798557779183,NULL,NULL,'469115147',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":86400}},"seed":"5a88cd99671181c78d6ce320b7ea062fea98703aab331ce5a68d6d49c78fd568","match":2,"previous":{"match":1,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[0,0],"resigned":1},"slow_until":1798557778410,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('197289005',80,3,1798557779204,1798557780591,NULL,NULL,'197289005',0,8,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"even","empty_paws":"risk","lost_cheese":"deck"},"lady-and-tiger":{"bluffing":"free","reveal":"after_row","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"c9f7f50a66ac670b0c5a329f17c740fbeba70719fbf529a1679b87015c6f1e00","match":3,"previous":{"match":2,"game":"lady-and-tiger","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"علی","face":2,"bot":null,"brought_by":null}],"result":{"winners":[0],"scores":[1,-3],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',' 3 4 ');
INSERT INTO "rooms" VALUES('504666342',13,1,1798557780619,1798557789934,NULL,NULL,'504666342',0,8,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":3}},"seed":"3d123d18b2d0ed3ab728006c6794602db64d5af5465bb7a96c48a3520d6c6bea","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('551015994',2,1,1798557789952,1798557789987,NULL,NULL,'551015994',0,0,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":0}},"seed":"b95984bb66d8fd3a042e1c81d1c78cfa860649cc0e22675c06d26f08d08f8118","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('942299986',72,2,1798557790015,1798557790415,NULL,NULL,'942299986',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"open","deck":"even","empty_paws":"out","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"3979d6ac552b96b251406a0414ae29db84bef1bf1b5988dbf5c4eadc65e85aa9","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":3,"name":"Moosh","face":0,"bot":"normal","brought_by":null},{"member":4,"name":"Fandogh","face":1,"bot":"normal","brought_by":null}],"result":{"winners":[1],"scores":[0,10,10],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('654008358',6,1,1798557790430,1798557790516,NULL,NULL,'654008358',0,2,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"75124d5a58520de3e56235011fcd60bccc33807788f779563b74b5ab7c27dace","match":1,"previous":null,"news":{"kind":"left","person":{"member":3,"name":"Maryam","face":8,"bot":null,"brought_by":null},"other":null,"changed":[],"number":5},"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('348022532',13,1,1798557790526,1798557791590,1899989200000,NULL,'348022532',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"162387ad400a23bfb96486a41d23e5721d0ce2b6eca1855573fcd2a9ef6b14e8","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('259569932',31,1,1798557790824,1798557791562,NULL,NULL,'348022532',1,28,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"74dd2e578201e3c2cd2ea65458c70d3284e1dca03d2a0cb8cc9307679a0c08db","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('320565832',13,1,1798557790824,1798557791562,NULL,NULL,'348022532',2,10,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"cdfc73f9028eaa895dc0737ac4b025418a79f3ca49fc7172c69146302be330e2","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('980487732',7,1,1798557791572,1798557791733,NULL,NULL,'348022532',1,4,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"64a5048d092acef10ee93c9c591f9eed77ef7133e362776c10dd9fdd41318ac2","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('212511528',14,1,1798557791760,1798557795427,1899989200000,NULL,'212511528',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"fa614e76a35a6e03266b9444591f870b59679ce4ea640367b5e52915d13c2587","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('564142328',14,1,1798557791930,1798557795155,NULL,NULL,'212511528',1,12,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":600}},"seed":"b04556074b50b2d41b9e8df835927f3fd55945a7083db01afa5c332b591a3269","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('547908828',5,1,1798557795155,1798557795334,NULL,NULL,'212511528',1,4,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"b6fd241aa2c1ca1e1f47828d12a717d53142601cf8697c81fd03ccb701d3cdd3","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('810941528',4,1,1798557795155,1798557795443,NULL,NULL,'212511528',2,3,'{"settings":{"game":"lady-and-tiger","house_rules":{"lady-and-tiger":{"bluffing":"free","reveal":"any_turn","patterns":"majority","ties":"draw"}},"pace":{"turn_seconds":600}},"seed":"91f1420b78195808678d06a2fa845e961cb98561ea3650b11c434fa788bde76c","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('969277714',30,2,1798557795462,1798557796095,NULL,NULL,'969277714',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"blind","deck":"single","empty_paws":"risk","lost_cheese":"aside"}},"pace":{"turn_seconds":0}},"seed":"39291a2e8d10cff43c19aa27aeb1b2d8b70a6403188eb4e66db18a88bebc5469","match":2,"previous":{"match":1,"game":"cheese-thief","seats":[{"member":1,"name":"Sara","face":5,"bot":null,"brought_by":null},{"member":2,"name":"Nima","face":2,"bot":null,"brought_by":null},{"member":3,"name":"Removed","face":8,"bot":null,"brought_by":null},{"member":4,"name":"","face":0,"bot":null,"brought_by":null},{"member":5,"name":"Left","face":10,"bot":null,"brought_by":null}],"result":{"winners":[2],"scores":[0,0,2,0,1],"resigned":null},"slow_until":null,"wins_against_bots":0},"news":null,"asked_at":null}',NULL);
INSERT INTO "rooms" VALUES('888538119',3,1,1798557796744,1798557797981,NULL,NULL,'888538119',0,0,'{"settings":{"game":"cheese-thief","house_rules":{"cheese-thief":{"informer":"peek","deck":"box","empty_paws":"risk","lost_cheese":"deck"}},"pace":{"turn_seconds":0}},"seed":"aeaa3360c7769b10feafc8172a40c388b53a2881cdbfca183422ac6c9a065618","match":1,"previous":null,"news":null,"asked_at":null}',NULL);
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
INSERT INTO "slips" VALUES('980487732',1,'guess',1,4,'cat',1);
INSERT INTO "slips" VALUES('980487732',1,'cheer',0,5,'laugh',2);
INSERT INTO "slips" VALUES('980487732',1,'guess',2,4,'cat',3);
INSERT INTO "slips" VALUES('980487732',1,'cheer',1,5,'laugh',4);
INSERT INTO "slips" VALUES('564142328',1,'guess',1,5,'cat',1);
CREATE TABLE stirs (
	room VARCHAR(9) NOT NULL, 
	count BIGINT NOT NULL, slips BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (room), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "stirs" VALUES('469115147',3,0);
INSERT INTO "stirs" VALUES('197289005',6,0);
INSERT INTO "stirs" VALUES('504666342',3,0);
INSERT INTO "stirs" VALUES('551015994',2,0);
INSERT INTO "stirs" VALUES('942299986',3,0);
INSERT INTO "stirs" VALUES('348022532',4,0);
INSERT INTO "stirs" VALUES('654008358',2,0);
INSERT INTO "stirs" VALUES('980487732',2,4);
INSERT INTO "stirs" VALUES('212511528',2,0);
INSERT INTO "stirs" VALUES('564142328',0,1);
INSERT INTO "stirs" VALUES('969277714',8,0);
INSERT INTO "stirs" VALUES('888538119',1,0);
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
INSERT INTO "subscriptions" VALUES('8f42286cbc37a37460c05a78e878978e8a371f2d591d74319516562ba2cba96a','469115147','http://127.0.0.1:34563/phone/0','BOEurr0zUmI1ouSOdROMX90lhP2GHnJ82QA7k4IK1IsMqHNa9JAsvG_ua8cqd3dihAWTmWyzC55aKamDqqWSldk','S6AY_-hVwyZiVBLocniMQg','fa','http://127.0.0.1:60433',1798557772588);
CREATE TABLE tokens (
	room VARCHAR(9) NOT NULL, 
	hash VARCHAR(64) NOT NULL, 
	device VARCHAR(64) NOT NULL, 
	PRIMARY KEY (room, hash), 
	FOREIGN KEY(room) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('469115147','8f42286cbc37a37460c05a78e878978e8a371f2d591d74319516562ba2cba96a','74796351709c82b90a0a3056fb1d22432dc1c1677f23e279b6ad737fe04fb64c');
INSERT INTO "tokens" VALUES('469115147','d66d37aa086fd04d41c4bd1b4c08f64c4102df7dbe1fd30299bc12f4c4d497ed','67570bc52ceda7249c0440f1608b8bf3c40fad8d572dfa40592b2c92ba9d0668');
INSERT INTO "tokens" VALUES('197289005','f2a12ecc2d8c3e798e71842ed8807e538ad1ecbc6f83446deb772958ab063710','4d68153589732e0a1e7b51ee053f43c3f15f360d2df525fa0d208111eb7b41f7');
INSERT INTO "tokens" VALUES('197289005','2d9b1b0cd221bff6253b5165c4c6e44ea8d6744fd0bdbae6f5765d2aed7ae67d','a56acf21f70d846a30cb81602dcf9eb28288d091ba3cda55ec3ffec81190c8b4');
INSERT INTO "tokens" VALUES('197289005','bd0fef411e8407d683f97b5ae08bf119ef078548d847279ee42e39e2b3f43167','ef1650c83fb497f540b3d4bd5be572c59aae94447cf490da90f2650b49381f17');
INSERT INTO "tokens" VALUES('197289005','9f8cb1cb546031691625250430c6bd183a59d7d8d8b967132fbff61c8dd5e822','7b3ca9d0cdc2fc3a2873cb24e09308e3d2738b50ba0bfee2a741b635321d21cd');
INSERT INTO "tokens" VALUES('197289005','9e921b42e870278d538c4edf3750537be4bb7f7296eb8b3478ada1e6c4fe340d','8999849a5417b7ae06ea35f69e5c1744db7e1d2e7a45369db1b3a1b5cf0483d2');
INSERT INTO "tokens" VALUES('197289005','0557e07507744cd7fc6fbdcd004227cd9df836ce8697af86e20369d845ba291e','577a6d8261addc0c43aa43973cf5ab91785d251b8d6bf4356f73e570eefccd5d');
INSERT INTO "tokens" VALUES('504666342','ea90f43feb69b9b06e565c225f4b2228ca19d8a1004b3dd11466bae98f746628','7abd2440d7cd02fa21bb0df8f6a35c74aedf0b449e3460e5e888cb6f3ed558bf');
INSERT INTO "tokens" VALUES('504666342','c9361dc21c8047f1ddf3f41305d81b01f6a6b4db342d7b1706d321ca34c6f47b','9901353508f5faf7f70b7feeeab853b4f2151a95aa33fa9b7aaa33bb8b1f6816');
INSERT INTO "tokens" VALUES('551015994','1720766ca0f7c836be9f8d0a70faa85335dce951435127f94e3f230f02c1cfa7','9c8d0ebf322e38f47f634dfaf0c48546b29c0937a0150fc89cae6f9075b161f8');
INSERT INTO "tokens" VALUES('551015994','898d2cee4a128a2f6ed38fc0c8d0a1dc49158bd3ecf21913f58bbe20d3122f02','667ff1d523dda11443d5610faa240af3ea343efb3b933fa16380ac78dbd944f9');
INSERT INTO "tokens" VALUES('942299986','bb92c3d24b32379d74e5ff478cd8275aa5e6bf37cf659f814ffe3f6b0732b23a','3c32decdd390f81c234e190bbc2d62c43cc3d0d0318ed5847784261f17cdf659');
INSERT INTO "tokens" VALUES('942299986','0e5d3028b1f9da43249d6df10c9bfb1e297f4db48c90613dff9c224b2742f2ba','2a1d3fc81f5c9942f3acb1b7f242df59f260bf448c6882311c36215ebbac1c9c');
INSERT INTO "tokens" VALUES('654008358','7adc09cf455f90af87ff9ac1bb03b8db5a62de4ff3ed6fde208403977dfae111','53a748fa3fc2afc90767e3ae15696bf56921ac8e7e212d5009865061540ed0c4');
INSERT INTO "tokens" VALUES('654008358','922d522f753a9be2ce2d82936e99c902cf57d35a722513011660e0fc1edce169','5d18e896045c254f3055bb1c4753c2fe8710bcd51a2146dc4fc08bfc0d588e88');
INSERT INTO "tokens" VALUES('654008358','d246642efd1ea63c0daddd7ddcde27e1c928f2646f4bac7900723a0635b159c7','223dc9791c345b1f83459511656ee7d63cc025ddf925df1397b81e4e6cb036c4');
INSERT INTO "tokens" VALUES('348022532','0ee49938b457ec92c359e19544f3e355986ba49df1e34645488e70734fa8e08d','5082f712d964099eeb19944b619a8b45da93274457d5a49b3fa7968333344eaa');
INSERT INTO "tokens" VALUES('348022532','da0459d3b406e1ef2b05210ee948875a12daef7ee3242ae018e207bdd5e761b4','631756a491c10a2296350081ddb3925cf6a8c9d0162d1eee12df2417d0d338e7');
INSERT INTO "tokens" VALUES('348022532','8bda559933d68039c35d5d9e975b5c20dbab2ba0bda981636ca66a1129b3294c','a6e7116d6c8e658520fb73ad9b760b3fc37aa4de4eb807ebf7b0d6245eb9dd63');
INSERT INTO "tokens" VALUES('348022532','7accc7193d515dddb3be1e4402cec937c44814767fad929aeaeb3f2fafb08a79','7fd37e9ee2ad03d2d2a3e42259975896ce8716d8053f2da6398243df49dc88b7');
INSERT INTO "tokens" VALUES('348022532','cdfbff22707c8adb6f556cfadb9b2860383e45c1c50f26a87ff9dc31976bba1a','4378c2ff6a77127075f4abd019d5df6b110ea9f1d52e6d4092b7f032b8a12493');
INSERT INTO "tokens" VALUES('348022532','061a4d295551623e5ce8465a791ebcfa578f3f3dfbfef6ca2611f38cc29a8ae0','c744129b8936361c4ed0dd2c9e8d4447b836be8416b2ca711e41b6f49d1c3a17');
INSERT INTO "tokens" VALUES('348022532','c536f3a7c2d4dbbdaf47d78724bf25b578e46e306b37f55a573b331742190840','7ee29d7c84427af18bac5d9055867859808f3a125bd2f234508d5ccbfb830736');
INSERT INTO "tokens" VALUES('212511528','9185d54f740566ded9bb304c4a3f931c4019aa2f4f1a5c56685a1028bad7e1df','96e5e40cac08ed8af19744840235b6a5ddea19deb5186636be6724b2de82911d');
INSERT INTO "tokens" VALUES('212511528','b4237ed35e50873943e3d8cebfa25a9916f40cb867cdde6c1c0d9e283c776fc0','3e51a72ce0c93992a78064ea62bcde7c138a21d3571c57ce182303be911e5b88');
INSERT INTO "tokens" VALUES('212511528','09064a07fc32866c179895d12d5e0d8d005606cb31ac61f871c3f2ad2755f718','1de488cadd33eb438ac513286022ae8aa435b73d9a00d34fd67322368201526f');
INSERT INTO "tokens" VALUES('212511528','3a73a815fa6b8439c207848a65627b2c43c5655c0553e4ceb15181a9308ed2b4','e650a66e991ca1e737cf0a4f572072bd637218f97616e41c769d4d0a692b21fa');
INSERT INTO "tokens" VALUES('212511528','0c97e559f4dcb49fd2dcc0c93c405741365f6477f73335817c18a8e312ade836','00f294303c5b7db6a7416639bf30520eaf5a57de899a83093ac4f5e6e187c608');
INSERT INTO "tokens" VALUES('969277714','0242bc510b0ffacd4a7dbb3a46fa2b4c740fd677ecd1315fff759ba62835d0cd','9f7bea4385a1682b9fedc6dc0d04cdb06774ca1cc3396a9aadb25a65c0a6c4bd');
INSERT INTO "tokens" VALUES('969277714','5fe5fa42ba096847f1e54106436259a70e64f09eeb8d8018beae5967f4466d53','119fdae158aa6862c0be98b16332cd123ca76fdbdaf81479d89175b37ac0cc82');
INSERT INTO "tokens" VALUES('969277714','e4fc96faffb4560f22df0af4d13b8849f63bcea74f0ed1a1337c78633be32b2c','9532a850f107158d8d962d6c16580ac42a374fd75068090a79bff5feb17701dd');
INSERT INTO "tokens" VALUES('969277714','964a3d9c2776620deebaaf1311361dfa07adc44e695cedfb029c9d7173de47ef','60740d0d0af0bb60d260f0c33a2c0ac0273932e669ef4d529ff5a990ddd3d4a7');
INSERT INTO "tokens" VALUES('969277714','bf94e7f8fab0d4dce5005300c3a197848ce44942314a5e4a57f98cebf9229213','5e866489c1bea822549b8d481e2c3ae2ad8e8b2e01824f9acb6604b30521238d');
INSERT INTO "tokens" VALUES('888538119','691cd38d77ed59f214f7f613cfc5975b4302f50c29aa03004303f5cc6ca51a43','261ee778df729bcb744cd607655e28a07bcae41822a9ae4d0107d7a0184b82b1');
INSERT INTO "tokens" VALUES('888538119','2af6dd929ef0086aab4bf067a5a0cc3fc4d331f98120c9eb045ddab894e02dfc','77a82b195c998a5ea50dcff76fb6ef2bf7fb120ea8f04bb4a8ef62bdff8b8774');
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
CREATE INDEX ix_links_person ON links (person);
CREATE INDEX ix_links_device ON links (device);
CREATE INDEX ix_matches_party ON matches (party, finished_at, room, "match");
COMMIT;
